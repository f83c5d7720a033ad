#include "ui/journal/surroundings_page.h"

#include "core/base/overloaded.h"
#include "ui/text/words.h"

namespace ratking::ui {

SurroundingsPage::SurroundingsPage(const campaign::Playthrough& game) : CommandPage("surroundings")
{
    QList<MenuCommand> commands;
    for (const world::Bearing& bearing : world::bearingsFrom(game.walk(), game.progress())) {
        commands << MenuCommand{QString::fromStdString(bearing.piece->id),
                                labelOf(*bearing.piece, game),
                                [this, cell = bearing.cell] { emit chosen(cell); }, wayTo(bearing)};
    }
    commands << MenuCommand{"stay", tr("Stay here"), [this] { emit dismissed(); }};
    offer(commands, {look::columnLeft, 150});
    addWayBackAtTop();
}

QString SurroundingsPage::labelOf(const world::Piece& piece, const campaign::Playthrough& game)
{
    const Words words(game.content().texts);
    const QString name = words.text("room", game.walk().room().id + "." + piece.id, "name");
    const auto nameOr = [&](const QString& kind) { return name.isEmpty() ? kind : name; };
    const auto labelOfExit = [&](const world::Exit& exit) {
        // Where an exit leads is known only once the party has been there.
        const bool known = game.state().visitedRooms.contains(exit.to.room.id);
        const QString label = known ? tr("Exit: %1").arg(words.name("room", exit.to.room.id))
                                    : nameOr(tr("A new way"));
        return game.progress().isOpen(exit) ? label : tr("%1 (shut)").arg(label);
    };
    return std::visit(Overloaded{labelOfExit,
                                 [&](const world::Enemy&) {
                                     return name.isEmpty() ? tr("An enemy")
                                                           : tr("%1 (enemy)").arg(name);
                                 },
                                 [&](const world::Rest&) { return tr("A rest"); },
                                 [&](const world::Person&) { return nameOr(tr("Somebody")); },
                                 [&](const world::Thing&) { return nameOr(tr("Something")); },
                                 [&](const world::Key&) { return tr("A key"); },
                                 [&](const world::Door&) { return nameOr(tr("A locked door")); },
                                 [&](const world::Cache&) { return nameOr(tr("A cache")); },
                                 [&](const world::Station&) { return nameOr(tr("A station")); },
                                 [&](const auto&) { return tr("Further in"); }},
                      piece.role);
}

QString SurroundingsPage::wayTo(const world::Bearing& bearing)
{
    const int across = std::abs(bearing.east);
    const int along = std::abs(bearing.south);
    const QString way = across > along ? (bearing.east > 0 ? tr("%1 east") : tr("%1 west"))
                                       : (bearing.south > 0 ? tr("%1 south") : tr("%1 north"));
    return way.arg(across + along);
}

void SurroundingsPage::paintStage(QPainter& painter)
{
    look::paintNarrowPage(painter, tr("Walk to"), 0.2);
}

} // namespace ratking::ui
