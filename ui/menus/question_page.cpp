#include "ui/menus/question_page.h"

#include "ui/stage/theme.h"

namespace ratking::ui {
namespace {

constexpr QMarginsF aroundQuestion(56, 44, 56, 22);

qreal questionWidth()
{
    return currentLook().between(648, 1100);
}

qreal smallPrintHeight(const QString& print)
{
    return print.isEmpty()
               ? 0
               : std::clamp(look::textHeight(print, theme::figureFont(15), questionWidth()) + 12,
                            92.0, 200.0);
}

} // namespace

QuestionPage::QuestionPage(const QString& name, Wording wording, QList<MenuCommand> answers)
    : CommandPage(name),
      m_wording(std::move(wording))
{
    for (MenuCommand& answer : answers) {
        answer.run = [this, run = answer.run] {
            emit dismissed();
            if (run)
                run();
        };
    }
    offerWithin(answers, {currentLook().between(390, 330), 470, look::columnWidth, 246});
    // The sheet grows upward, and then pushes the answers down.
    const qreal needed = aroundQuestion.top() + aroundQuestion.bottom()
                         + smallPrintHeight(m_wording.smallPrint) + 8
                         + look::textHeight(m_wording.text, theme::speechFont(25), questionWidth());
    const qreal height = std::clamp(needed, 256.0, std::max(256.0, 638 - columnHeight()));
    m_sheet = {0, std::max(44.0, 436 - height),
               questionWidth() + aroundQuestion.left() + aroundQuestion.right(), height};
    m_sheet.moveLeft(stageRect.center().x() - m_sheet.width() / 2);
    moveColumnTo({currentLook().between(390, 330), m_sheet.bottom() + 34, look::columnWidth,
                  columnHeight() + 2});
    addWayBack();
}

void QuestionPage::paintStage(QPainter& painter)
{
    painter.fillRect(stageRect, theme::faded(theme::ink, 0.8));
    theme::paintSlip(painter, m_sheet.adjusted(-9, -8, 9, 8), theme::ink, Qt::transparent, 21);
    theme::paintSlip(painter, m_sheet, theme::paper, Qt::transparent, 20);
    look::paintHeading(painter, m_sheet.topLeft() + QPointF(36, -6), m_wording.heading);

    QRectF text = m_sheet - aroundQuestion;
    if (!m_wording.smallPrint.isEmpty()) {
        const qreal height = smallPrintHeight(m_wording.smallPrint);
        const QRectF print(text.left(), text.bottom() - height, text.width(), height);
        theme::paintSlip(painter, print.adjusted(-20, 0, 20, 0), theme::panel);
        look::paintText(painter, print.adjusted(0, 6, 0, -6), m_wording.smallPrint,
                        theme::figureFont(15), theme::paper, Qt::AlignLeft | Qt::AlignVCenter);
        text.setBottom(print.top() - 8);
    }
    look::paintText(painter, text, m_wording.text, theme::speechFont(25), theme::ink,
                    Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace ratking::ui
