#include "ui/menus/outcome_pages.h"

#include "ui/stage/art.h"
#include "ui/stage/leaflet.h"
#include "ui/stage/paper.h"
#include "ui/stage/puppet.h"
#include "ui/stage/theme.h"

namespace ratking::ui {
namespace {

constexpr QRectF outcomeText(look::columnLeft + look::matchRoom, 150, 410, 210);
constexpr QPointF outcomeCommands(look::columnLeft, 384);
constexpr QPointF partyFeet(920, 520);

/// Enlarged words take the party's side of the stage, and the commands move up into their place.
QPointF commandsCorner()
{
    return currentLook().isEnlarged() ? QPointF(look::columnLeft, 150) : outcomeCommands;
}

/// A pool of light on a dark floor, for the party to be seen against.
void paintSpotlight(QPainter& painter, const QColor& light)
{
    const QPointF centre = partyFeet - QPointF(0, 130);
    painter.save();
    painter.setClipRect(QRectF(0, 0, stageRect.width(), partyFeet.y() + 4));
    painter.fillPath(paper::scallopedDisc(centre, 290), theme::raised);
    painter.fillPath(paper::scallopedDisc(centre, 250), theme::rim);
    painter.fillPath(paper::scallopedDisc(centre, 210), light);
    painter.restore();
    theme::paintSlip(painter, {centre.x() - 320, partyFeet.y(), 640, 14}, theme::raised);
}

void paintParty(QPainter& painter, const QStringList& puppets, Pose pose)
{
    const auto count = static_cast<qreal>(puppets.size());
    const qreal step = std::min(210.0, 480 / std::max(count, 1.0));
    QPointF feet = partyFeet + QPointF(step * (count - 1) / 2, 0);
    for (const QString& id : puppets) {
        Puppet puppet(id);
        puppet.play(pose);
        puppet.advance(5);
        puppet.paint(painter, feet, 1, Facing::Right);
        feet.rx() -= step;
    }
}

} // namespace

DefeatPage::DefeatPage(QStringList puppets, QString hint, const Ways& ways)
    : CommandPage("defeat"),
      m_puppets(std::move(puppets)),
      m_hint(std::move(hint))
{
    QList<MenuCommand> commands{{"retry", tr("Retry"), [this] { emit retryRequested(); }}};
    if (ways.party)
        commands << MenuCommand{"party", tr("Change orbs"), [this] { emit partyRequested(); }};
    if (ways.easy)
        commands << MenuCommand{"retry-easy", tr("Retry on easy"),
                                [this] { emit easyRetryRequested(); }};
    if (!ways.rest.isEmpty())
        commands << MenuCommand{"rest", ways.restReturns ? tr("Rest and retry") : tr("Last rest"),
                                [this] { emit restRequested(); },
                                ways.restReturns ? QString() : ways.rest};
    commands << MenuCommand{"load", tr("Load"), [this] { emit loadRequested(); }}
             << MenuCommand{"title", tr("Title"), [this] { emit titleRequested(); }};
    offer(commands, commandsCorner() - QPointF(0, 16));
}

void DefeatPage::setPostMortem(const QStringList& lines)
{
    const bool enlarged = currentLook().isEnlarged();
    placeLeaflet(enlarged ? look::besideColumn : QRectF(610, 554, 650, 160))
        ->setMatter([this, lines, enlarged](QPainter& painter, qreal width) {
            qreal top = 0;
            if (enlarged) {
                top = look::flowText(painter, top, width, comfort(), theme::speechFont(24),
                                     theme::paper);
                top = 16
                      + look::flowText(painter, top + 8, width, m_hint, theme::speechFont(21, true),
                                       theme::lamplight);
            }
            top = look::flowText(painter, top, width, tr("What decided it").toUpper(),
                                 theme::titleFont(19), theme::enemy);
            return look::flowText(painter, top + 4, width, lines.join(u'\n'), theme::speechFont(21),
                                  theme::paper);
        });
}

QString DefeatPage::comfort()
{
    return tr("Nothing is lost. The battle starts again as it began.");
}

void DefeatPage::paintStage(QPainter& painter)
{
    look::paintNarrowPage(painter, tr("Defeated"), 1);
    if (currentLook().isEnlarged()) {
        look::paintSheetBesideColumn(painter);
        return;
    }
    const qreal used = look::paintText(painter, outcomeText.adjusted(0, 0, 0, -140), comfort(),
                                       theme::speechFont(24), theme::paper);
    look::paintText(painter, outcomeText.adjusted(0, used + 16, 0, 0), m_hint,
                    theme::speechFont(21, true), theme::lamplight);
    paintSpotlight(painter, theme::quiet);
    paintParty(painter, m_puppets, Pose::Down);
}

VictoryPage::VictoryPage(QStringList puppets)
    : CommandPage("victory"),
      m_puppets(std::move(puppets))
{
    offer({{"retry", tr("Play again"), [this] { emit retryRequested(); }},
           {"title", tr("Title"), [this] { emit titleRequested(); }}},
          outcomeCommands);
}

void VictoryPage::paintStage(QPainter& painter)
{
    look::paintNarrowPage(painter, tr("Victory"), 1);
    look::paintText(painter, outcomeText, tr("The scenario is won."), theme::speechFont(24),
                    theme::paper);
    paintSpotlight(painter, theme::lamplight);
    paintParty(painter, m_puppets, Pose::Victory);
}

EndPage::EndPage(QStringList puppets, Ending ending)
    : CommandPage("end"),
      m_puppets(std::move(puppets)),
      m_ending(std::move(ending))
{
    QList<MenuCommand> commands{{"credits", tr("Credits"), [this] { emit creditsRequested(); }},
                                {"save", tr("Save"), [this] { emit saveRequested(); }},
                                {"title", tr("Title"), [this] { emit titleRequested(); }}};
    if (m_ending.canTurnBack)
        commands.prepend({"rest", tr("Back to the last rest"), [this] { emit restRequested(); }});
    offer(commands, commandsCorner());
    // The key that turned the story's last page should not turn this one unread.
    list()->setCurrentRow(-1);
}

void EndPage::paintStage(QPainter& painter)
{
    const bool stopped = m_ending.name.isEmpty();
    art::paint(painter, "backdrops/" + (stopped ? QStringLiteral("dawn") : m_ending.backdrop),
               stageRect.translated(280, 0));
    paintParty(painter, m_puppets, Pose::Idle);
    look::paintNarrowPage(painter, stopped ? tr("To be continued") : tr("The end"), 0);
    const bool enlarged = currentLook().isEnlarged();
    if (enlarged)
        look::paintSheetBesideColumn(painter);
    look::paintText(painter, enlarged ? look::besideColumn : outcomeText,
                    stopped ? tr("The story so far ends here: it has no more chapters.\n\nKeep "
                                 "your save. When there are more, it will go on from here.")
                            : tr("That was %1.\n\nThe last rest is before the choice. A new game "
                                 "shows the memory whole.")
                                  .arg(m_ending.name),
                    theme::speechFont(23), theme::paper);
}

} // namespace ratking::ui
