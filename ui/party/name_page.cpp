#include "ui/party/name_page.h"

#include "core/campaign/arrangement.h"
#include "ui/input/spelling.h"
#include "ui/stage/theme.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace ratking::ui {
namespace {

constexpr QRectF nameSheet(300, 230, 680, 150);
constexpr QRectF nameLine(356, 286, 568, 52);
/// A QString's unit takes three bytes of UTF-8 at most.
constexpr int longestName = campaign::longestLoadoutName / 3;

} // namespace

NamePage::NamePage(const QString& suggestion, QStringList taken)
    : CommandPage("loadout-name"),
      m_taken(std::move(taken)),
      m_edit(new QLineEdit(suggestion, this))
{
    m_edit->setObjectName("name");
    m_edit->setAccessibleName(tr("Name"));
    m_edit->setMaxLength(longestName);
    m_edit->setContextMenuPolicy(Qt::NoContextMenu);
    m_edit->setStyleSheet(QStringLiteral("border: none; background: transparent; color: %1;"
                                         "selection-color: %1; selection-background-color: %2;")
                              .arg(theme::ink.name(), theme::lamplight.name()));
    m_edit->selectAll();
    place(m_edit, nameLine);
    // Here letters are text. The keys that the editor has no use for still come up to the page.
    m_edit->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_edit);
    connect(m_edit, &QLineEdit::textChanged, this, &NamePage::offerAnswers);
    offerAnswers();
    addWayBack();
}

void NamePage::paintStage(QPainter& painter)
{
    painter.fillRect(stageRect, theme::faded(theme::ink, 0.8));
    theme::paintSlip(painter, nameSheet.adjusted(-9, -8, 9, 8), theme::ink, Qt::transparent, 15);
    theme::paintSlip(painter, nameSheet, theme::paper, Qt::transparent, 14);
    look::paintHeading(painter, nameSheet.topLeft() + QPointF(36, -6), tr("Name it"));
    painter.fillRect(QRectF(nameLine.bottomLeft(), QSizeF(nameLine.width(), 2)), theme::leather);
    look::paintText(painter, {nameLine.left(), nameLine.bottom() + 5, nameLine.width(), 36},
                    Spelling::advice(), theme::speechFont(17, true), theme::ink);
}

void NamePage::keyPressEvent(QKeyEvent* event)
{
    if (const std::optional<QString> spelled = Spelling::after(*event, m_edit->text()))
        m_edit->setText(*spelled);
    else if (const std::optional<Action> action = Spelling::actionWhileTyping(*event, scope());
             action && !event->isAutoRepeat())
        act(*action);
}

void NamePage::resizeEvent(QResizeEvent* event)
{
    CommandPage::resizeEvent(event);
    m_edit->setFont(theme::speechFont(qRound(30 * stageScale(this))));
}

QString NamePage::name() const
{
    QString typed = m_edit->text().simplified();
    return typed.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
}

void NamePage::offerAnswers()
{
    const auto keep = [this] {
        if (name().isEmpty()) {
            emit cue("refuse");
            return;
        }
        emit dismissed();
        emit named(name());
    };
    offer({{"keep", m_taken.contains(name()) ? tr("Replace the old one") : tr("Keep it"), keep,
            name().isEmpty() ? tr("It needs a name") : QString()}},
          {390, 414});
}

} // namespace ratking::ui
