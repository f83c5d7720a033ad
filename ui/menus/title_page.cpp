#include "ui/menus/title_page.h"

#include "ui/stage/theme.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace ratking::ui {
namespace {

constexpr qreal logoLeft = look::columnLeft + look::matchRoom;

/// Each letter is a cut-out that hangs a little crooked on a thread of its own.
void paintLogo(QPainter& painter)
{
    struct Letter {
        char glyph;
        qreal drop;
        qreal tilt;
        qreal pin; ///< Where the thread is tied, as a share of the letter's width.
    };
    constexpr auto letters = std::to_array<Letter>({{'R', 0, -4, 0.4},
                                                    {'A', 9, 2, 0.5},
                                                    {'T', -3, -2, 0.5},
                                                    {'K', 6, 3, 0.16},
                                                    {'I', -5, -3, 0.5},
                                                    {'N', 7, 2, 0.14},
                                                    {'G', 0, 5, 0.5}});
    qreal left = logoLeft;
    for (const Letter& letter : letters) {
        QPainterPath shape;
        shape.addText(0, 0, theme::titleFont(112), QString(letter.glyph));
        const QRectF box = shape.boundingRect();
        shape.translate(-box.center());

        QTransform hang;
        hang.translate(left + box.width() / 2, 104 + letter.drop).rotate(letter.tilt);
        const QPointF pin =
            hang.map(QPointF((letter.pin - 0.5) * box.width(), 8 - box.height() / 2));
        painter.fillPath(hang.map(shape).translated(5, 6), theme::partyDeep);
        painter.fillPath(hang.map(shape), theme::paper);
        painter.setPen(QPen(theme::thread, 1.2));
        painter.setBrush(theme::thread);
        painter.drawLine(QPointF(pin.x(), 0), pin);
        painter.drawEllipse(pin, 2.4, 2.4);
        left += box.width() + (letter.glyph == 'A' ? -4 : 8);
    }
}

} // namespace

TitlePage::TitlePage(const SaveShelf& shelf, Words words)
    : CommandPage("title"),
      m_shelf(shelf),
      m_words(words)
{
}

void TitlePage::paintStage(QPainter& painter)
{
    paintLogo(painter);
    theme::paintLabel(painter, {logoLeft + 2, 152, 500, 58}, tr("Nobody ties the knot."),
                      theme::speechFont(23, true), theme::lamplight);
    theme::paintLabel(painter, {16, 694, 200, 18}, QCoreApplication::applicationVersion(),
                      theme::figureFont(12), theme::quiet);
}

void TitlePage::showEvent(QShowEvent* /*event*/)
{
    const QList<SaveSlot> saves = m_shelf.usedSlots();
    const auto newest = std::ranges::find_if_not(saves, &SaveSlot::isBroken);
    const auto broken = static_cast<int>(std::ranges::count_if(saves, &SaveSlot::isBroken));

    QList<MenuCommand> commands{
        {"new-game", tr("New Game"), [this] { emit newGameRequested(); }},
        {"load", tr("Load"), [this] { emit loadRequested(); },
         broken > 0 ? tr("Unreadable saves: %1").arg(broken) : QString()},
        {"duel", tr("Duel"), [this] { emit duelRequested(); }},
        {"lab", tr("Battle Lab"), [this] { emit labRequested(); }},
        {"versus", tr("Versus"), [this] { emit versusRequested(); }},
        {"replays", tr("Replays"), [this] { emit replaysRequested(); }},
        {"mods", tr("Mods"), [this] { emit modsRequested(); }},
        {"settings", tr("Settings"), [this] { emit settingsRequested(); }},
        {"credits", tr("Credits"), [this] { emit creditsRequested(); }},
        {"quit", tr("Quit"), [this] { emit quitRequested(); }},
    };
    if (newest != saves.end()) {
        commands.prepend({"continue", tr("Continue"),
                          [this, path = newest->path] { emit continueRequested(path); },
                          m_words.name("room", newest->summary->room)});
    }
    offerWithin(commands, {look::columnLeft, 212, look::columnWidth, 484});
}

} // namespace ratking::ui
