#include "ui/story/dialogue_view.h"

#include "ui/stage/art.h"
#include "ui/stage/hint_button.h"
#include "ui/stage/theme.h"
#include "ui/story/choice_list.h"
#include "ui/story/history_model.h"
#include "ui/story/history_overlay.h"
#include "ui/story/portrait_seat.h"
#include "ui/story/recollection.h"
#include "ui/story/speech_box.h"

#include <QEvent>

#include <array>

namespace ratking::ui {
namespace {

constexpr QSizeF seatSize = Portrait::stageSize;
constexpr qreal smallSeatShare = 0.6;
constexpr qreal gapAboveChoices = 16;

} // namespace

DialogueView::DialogueView(QWidget* parent)
    : Screen(parent),
      m_left(new PortraitSeat(Qt::LeftEdge, this)),
      m_right(new PortraitSeat(Qt::RightEdge, this)),
      m_speech(new SpeechBox(this)),
      m_choices(new ChoiceList(this)),
      m_rollBackButton(addButton(Action::RollBack, "rollBackButton", {}, {})),
      m_autoButton(addButton(Action::AutoAdvance, "autoButton", {}, {})),
      m_hideButton(addButton(Action::HideBox, "hideButton", {}, {})),
      m_notebookButton(addButton(Action::Journal, "notebookButton", {}, {})),
      m_logButton(addButton(Action::Log, "logButton", {}, {})),
      m_skipButton(addButton(Action::Skip, "skipButton", {}, {})),
      m_menuButton(addButton(Action::Pause, "menuButton", {}, {})),
      m_history(new HistoryModel(this)),
      m_historyOverlay(new HistoryOverlay(m_history, this))
{
    setObjectName("dialogue");
    m_left->setObjectName("leftPortrait");
    m_right->setObjectName("rightPortrait");
    setScope(Scope::Talk);
    m_skipButton->setCheckable(true);
    m_autoButton->setCheckable(true);
    retranslate();

    placeButtons();
    placeSeats(seatSize);
    place(m_speech, stageRect);
    place(m_historyOverlay, stageRect);
    showParts();
    m_historyOverlay->hide();

    installEventFilter(this);
    m_historyOverlay->installEventFilter(this);
    keepPace();
    connect(&m_turner, &PageTurner::due, this, &DialogueView::advance);
    connect(&m_turner, &PageTurner::skippingChanged, this, [this](bool skipping) {
        m_skipButton->setChecked(skipping);
        if (skipping)
            m_speech->finishTyping();
    });
    connect(m_speech, &SpeechBox::keyStruck, this, &Screen::cue);
    connect(m_choices, &ChoiceList::cursorMoved, this, [this] { emit cue("cursor"); });
    connect(m_choices, &ChoiceList::rowClicked, this, &DialogueView::pickRow);
    connect(m_historyOverlay, &Screen::cue, this, &Screen::cue);
}

void DialogueView::begin(const QString& backdrop, const QString& lead)
{
    m_lead = lead;
    setBackdrop(backdrop);
    m_turner.setSkipping(false);
    setBoxHidden(false);
    await(Awaiting::Nothing);
    m_left->vacate();
    m_right->vacate();
    m_speech->clear();
    m_historyOverlay->hide();
}

void DialogueView::setBackdrop(const QString& backdrop)
{
    m_backdrop = backdrop;
    update();
}

void DialogueView::setRemembering(bool remembering)
{
    m_remembering = remembering;
    m_left->setFaded(remembering);
    m_right->setFaded(remembering);
    update();
}

void DialogueView::setScenery(QWidget* scenery)
{
    m_scenery = scenery;
    scenery->setParent(this);
    scenery->lower();
    scenery->hide();
    place(scenery, stageRect);
}

void DialogueView::playOverScenery(bool over)
{
    m_scenery->setVisible(over);
    placeSeats(over ? seatSize * smallSeatShare : seatSize);
}

void DialogueView::showLine(const SpokenLine& line)
{
    if (line.torn && !m_left->isTorn() && !m_right->isTorn())
        emit cue("tear");
    seatSpeaker(line);
    std::optional<Qt::Edge> tail;
    if (m_left->isLit())
        tail = Qt::LeftEdge;
    else if (m_right->isLit())
        tail = Qt::RightEdge;

    m_speech->showLine(line, tail);
    m_turner.open(line.text.size(), line.unread);
    if (m_turner.isSkipping())
        m_speech->finishTyping();
    m_history->addLine(line);
    await(Awaiting::Advance);
}

void DialogueView::showNotice(const QString& title, const QString& description,
                              const QString& emblem)
{
    m_left->setLit(false);
    m_right->setLit(false);
    m_speech->showNotice(title, description, emblem);
    m_turner.open(title.size() + description.size(), false);
    m_history->addNotice(title, description);
    await(Awaiting::Advance);
}

void DialogueView::showChoices(const QList<Choice>& choices)
{
    m_turner.setSkipping(false);
    m_choices->offer(choices);
    placeChoices();
    m_left->setLit(true); // The answer is the lead's.
    await(Awaiting::Choice);
}

void DialogueView::offerNotebook(bool offered)
{
    m_hasNotebook = offered;
    showParts();
}

void DialogueView::offerRollBack(bool offered)
{
    m_hasWayBack = offered;
    showParts();
}

void DialogueView::setAutoAdvance(bool automatic)
{
    m_turner.setAutomatic(automatic);
    m_autoButton->setChecked(automatic);
}

void DialogueView::setTextSpeed(int charactersPerSecond)
{
    m_speech->setTextSpeed(charactersPerSecond);
}

void DialogueView::settle()
{
    m_left->settle();
    m_right->settle();
    m_speech->settle();
}

void DialogueView::paintStage(QPainter& painter)
{
    if (m_remembering) {
        recollection::paintBackdrop(painter, m_backdrop);
        return;
    }
    painter.fillRect(stageRect, theme::raised);
    art::paint(painter, "backdrops/" + m_backdrop, stageRect);
}

void DialogueView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    Screen::changeEvent(event);
}

void DialogueView::retranslate()
{
    m_rollBackButton->setText(tr("Go back"));
    setAccessibleName(tr("Conversation"));
    m_choices->setAccessibleName(tr("Answers"));
    m_autoButton->setText(tr("Auto"));
    m_hideButton->setText(m_boxHidden ? tr("Show") : tr("Hide"));
    m_notebookButton->setText(tr("Notebook"));
    m_logButton->setText(tr("Log"));
    m_skipButton->setText(tr("Skip"));
    m_menuButton->setText(tr("Menu"));
}

void DialogueView::followLook()
{
    placeButtons();
    if (m_awaiting == Awaiting::Choice)
        placeChoices();
}

/// In the two corners, or in a row along the foot when the sheet is too wide to leave any.
void DialogueView::placeButtons()
{
    const std::array left{m_rollBackButton, m_autoButton, m_hideButton};
    const std::array right{m_notebookButton, m_logButton, m_skipButton, m_menuButton};
    const bool inRow = currentLook().isEnlarged();
    QRectF box = inRow ? QRectF(12, 678, 172, 38) : QRectF(12, 642, 124, 24);
    const QPointF step = inRow ? QPointF(box.width() + 8, 0) : QPointF(0, box.height());
    for (HintButton* button : left) {
        place(button, box);
        box.translate(step);
    }
    if (!inRow)
        box.moveTo(1144, 618);
    for (HintButton* button : right) {
        place(button, box);
        box.translate(step);
    }
}

void DialogueView::placeChoices()
{
    const QSizeF size = m_choices->stageSize();
    const qreal top = (currentLook().isEnlarged() ? 672 : 708) - size.height();
    place(m_choices, {QPointF(stageRect.center().x() - 6 - size.width() / 2, top), size});
    m_speech->riseAbove(top - gapAboveChoices);
}

void DialogueView::placeSeats(QSizeF size)
{
    const qreal top = stageRect.bottom() - size.height();
    place(m_left, {QPointF(0, top), size});
    place(m_right, {QPointF(stageRect.right() - size.width(), top), size});
}

void DialogueView::await(Awaiting awaiting)
{
    m_awaiting = awaiting;
    if (awaiting != Awaiting::Advance)
        m_turner.close();
    showParts();
}

void DialogueView::showParts()
{
    for (QWidget* part :
         QList<QWidget*>{m_speech, m_autoButton, m_logButton, m_skipButton, m_menuButton})
        part->setVisible(!m_boxHidden);
    m_choices->setVisible(!m_boxHidden && m_awaiting == Awaiting::Choice);
    m_notebookButton->setVisible(!m_boxHidden && m_hasNotebook);
    m_rollBackButton->setVisible(!m_boxHidden && m_hasWayBack);
}

void DialogueView::seatSpeaker(const SpokenLine& line)
{
    const bool spoken = !line.isNarration();
    const bool byLead = spoken && line.speakerId == m_lead;
    const bool byGuest = spoken && !byLead && Portrait::exists(line.speakerId);
    // The lead comes on to listen, whoever speaks first.
    if (byLead || (spoken && m_left->occupant().isEmpty()))
        m_left->seat(m_lead, byLead ? line.face : QString(), byLead && line.torn);
    if (byGuest)
        m_right->seat(line.speakerId, line.face, line.torn);
    m_left->setLit(byLead);
    m_right->setLit(byGuest);
}

} // namespace ratking::ui
