#include "ui/battle/log_reader.h"

#include "core/battle/event_fields.h"
#include "ui/battle/log_notes.h"
#include "ui/battle/log_view.h"
#include "ui/input/spelling.h"
#include "ui/stage/hint_button.h"
#include "ui/stage/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>

namespace ratking::ui {
namespace {

constexpr QRectF searchBox{820, 30, 306, 32};

QRectF linesBox()
{
    return {40, 84, currentLook().between(730, 620), 576};
}

QRectF notesPage()
{
    return {linesBox().topRight() + QPointF(24, 0), QPointF(1264, linesBox().bottom())};
}

} // namespace

LogReader::LogReader(LogModel& log, QWidget* parent)
    : Screen(parent),
      m_log(log),
      m_filter(new LogFilter(log, this)),
      m_lines(new LogView(*m_filter, 17, this)),
      m_notes(new LogNotes(this))
{
    setObjectName("logReader");
    setScope(Scope::Log);
    m_lines->setObjectName("logLines");
    m_lines->setAccessibleName(tr("Combat log"));
    followLook();
    connect(m_lines, &LogView::lineClicked, m_lines, &LogView::setCurrentIndex);
    connect(m_lines->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        m_inGlossary = false;
        explain();
    });

    m_whoButton = addButton(Action::FilterWho, "whoButton", {}, {316, 30, 240, 32});
    m_topicButton = addButton(Action::FilterKind, "kindButton", {}, {560, 30, 210, 32});
    addButton(Action::Search, "searchButton", tr("Search"), {1130, 30, 110, 32});
    addButton(Action::Copy, "copyButton", tr("Copy"), {40, 674, 100, 30});
    addButton(Action::Export, "exportButton", tr("Export"), {144, 674, 116, 30});
    m_glossaryButton = addButton(Action::Glossary, "glossaryButton", {}, {800, 674, 150, 30});
    addButton(Action::Confirm, "findButton", tr("Find this word"), {954, 674, 172, 30});
    addButton(Action::Cancel, "closeLogButton", tr("Back"), {1130, 674, 110, 30});
    hide();
}

void LogReader::open(const QModelIndex& line)
{
    show();
    raise();
    setFocus();
    m_inGlossary = false;
    setTyping(false);
    ask({});
    m_lines->moveCursorTo(m_filter->mapFromSource(line));
    emit cue("page");
}

void LogReader::followLook()
{
    place(m_lines, linesBox().adjusted(4, 4, -2, -4));
    place(m_notes, notesPage().adjusted(26, 16, -16, -12));
}

void LogReader::paintStage(QPainter& painter)
{
    painter.fillRect(stageRect.adjusted(0, 0, 2, 2), theme::ink);
    painter.fillRect(linesBox(), theme::panel);
    theme::paintSlip(painter, notesPage(), theme::panel, Qt::transparent, 12);
    theme::paintLabel(painter, {44, 24, 260, 44}, tr("Combat log").toUpper(), theme::titleFont(34),
                      theme::paper);
    theme::paintLabel(painter, {276, 674, 494, 30}, m_typing ? Spelling::advice() : m_remark,
                      theme::speechFont(18, true), theme::lamplight);
    if (m_filter->rowCount() == 0)
        theme::paintLabel(painter, linesBox(), tr("No line fits that."),
                          theme::speechFont(24, true), theme::quiet, Qt::AlignHCenter);

    theme::paintSlip(painter, searchBox, m_typing ? theme::paper : theme::panel, Qt::transparent,
                     5);
    const QRectF inner = searchBox.adjusted(14, 0, -14, 0);
    const qreal used = theme::paintLabel(painter, inner, m_filter->query().text,
                                         theme::figureFont(16, QFont::DemiBold),
                                         m_typing ? theme::ink : theme::lamplight);
    if (m_typing)
        painter.fillRect(QRectF(inner.left() + used + 2, inner.top() + 7, 2, 18), theme::ink);
    else if (m_filter->query().text.isEmpty())
        theme::paintLabel(painter, inner, tr("any words"), theme::speechFont(17, true),
                          theme::quiet);
}

void LogReader::act(Action action)
{
    m_remark.clear();
    setTyping(action == Action::Search);
    if (m_notes->turn(action))
        return;
    switch (action) {
    case Action::Up: return m_lines->stepCursor(-1);
    case Action::Down: return m_lines->stepCursor(1);
    case Action::PageUp: return m_lines->stepCursor(-20);
    case Action::PageDown: return m_lines->stepCursor(20);
    case Action::Left: return m_notes->stepWord(-1);
    case Action::Right: return m_notes->stepWord(1);
    case Action::FilterWho: return askForNextEntity();
    case Action::FilterKind: return askForNextTopic();
    case Action::Confirm:
        if (const Glossary::Entry* word = m_notes->openWord())
            askForText(word->name);
        break;
    case Action::Glossary: m_inGlossary = !m_inGlossary; return explain();
    case Action::Copy: return copy();
    case Action::Export: emit exportRequested(m_filter->text()); break;
    case Action::Cancel: return goBack();
    case Action::Log: return dismiss();
    default: break;
    }
}

void LogReader::keyPressEvent(QKeyEvent* event)
{
    constexpr int longestSearch = 40;
    const QString sought = m_filter->query().text;
    const QString typed = event->text();
    if (!m_typing) {
        Screen::keyPressEvent(event);
    } else if (!typed.isEmpty() && typed.front().isPrint()) {
        askForText((sought + typed).left(longestSearch));
    } else if (event->key() == Qt::Key_Backspace) {
        askForText(sought.left(sought.size() - 1));
    } else if (const std::optional<QString> spelled = Spelling::after(*event, sought)) {
        askForText(spelled->left(longestSearch));
    } else if (const std::optional<Action> action = Spelling::actionWhileTyping(*event, scope())) {
        if (action == Action::Cancel)
            askForText({});
        setTyping(false);
    }
}

void LogReader::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        act(Action::Cancel);
    else
        setTyping(searchBox.contains(toStage(event->position())));
}

void LogReader::ask(const LogFilter::Query& query)
{
    const QModelIndex line = m_filter->mapToSource(m_lines->currentIndex());
    m_filter->setQuery(query);
    m_lines->moveCursorTo(m_filter->mapFromSource(line));
    m_whoButton->setText(
        tr("Who: %1").arg(query.who ? m_log.words().nameOf(*query.who) : tr("Everyone")));
    m_topicButton->setText(tr("Kind: %1").arg(LogFilter::nameOf(query.topic)));
    explain();
    update();
}

void LogReader::askForNextEntity()
{
    LogFilter::Query query = m_filter->query();
    const std::size_t next = query.who ? indexOf(*query.who) + 1 : 0;
    query.who = next < m_log.words().roles().size() ? std::optional(static_cast<battle::Slot>(next))
                                                    : std::nullopt;
    ask(query);
    emit cue("cursor");
}

void LogReader::askForNextTopic()
{
    LogFilter::Query query = m_filter->query();
    query.topic =
        static_cast<LogFilter::Topic>((static_cast<int>(query.topic) + 1) % LogFilter::topicCount);
    ask(query);
    emit cue("cursor");
}

void LogReader::askForText(const QString& text)
{
    LogFilter::Query query = m_filter->query();
    query.text = text;
    ask(query);
}

void LogReader::setTyping(bool typing)
{
    m_typing = typing;
    update();
}

void LogReader::explain()
{
    if (isHidden())
        return;
    const QModelIndex line = m_lines->currentIndex();
    m_glossaryButton->setText(m_inGlossary ? tr("This line") : tr("Glossary"));
    if (m_inGlossary || !line.isValid()) {
        m_notes->showGlossary(wholeGlossary());
        return;
    }
    const BattleWords& words = m_log.words();
    const battle::Event& event = m_filter->eventAt(line);
    QList<Sentence> arithmetic;
    for (const battle::Sum& sum : battle::mentionedIn<battle::Sum>(event))
        arithmetic << words.linesOf(sum);
    m_notes->showLine(words.sentenceFor(event), arithmetic, Glossary(words).entriesFor(event));
}

QList<Glossary::Entry> LogReader::wholeGlossary() const
{
    QList<Glossary::Entry> entries = Glossary(m_log.words()).allFor(m_log.events());
    std::ranges::sort(entries, [](const Glossary::Entry& a, const Glossary::Entry& b) {
        return a.name.toLower().localeAwareCompare(b.name.toLower()) < 0;
    });
    return entries;
}

void LogReader::copy()
{
    if (!m_lines->currentIndex().isValid())
        return;
    QGuiApplication::clipboard()->setText(m_filter->textFrom(m_lines->currentIndex()));
    m_remark = tr("Copied, with all that came of it.");
    emit cue("confirm");
}

void LogReader::goBack()
{
    if (m_filter->query() == LogFilter::Query())
        dismiss();
    else
        ask({});
}

void LogReader::dismiss()
{
    parentWidget()->setFocus();
    hide();
    emit closed();
}

} // namespace ratking::ui
