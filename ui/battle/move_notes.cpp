#include "ui/battle/move_notes.h"

#include "ui/text/move_words.h"

namespace ratking::ui {

MoveNotes MoveNotes::on(const Presenter& presenter)
{
    const Moment& moment = *presenter.moment();
    const battle::Menu& menu = *moment.previewed();
    const MoveCard& card = presenter.moves().cards()[menu.moveCursor()];
    MoveNotes notes{card.name, card.description, card.flavour, card.caution.plainText()};
    if (menu.stage() == battle::Menu::Stage::Target) {
        const battle::TargetOption& target = menu.targets()[menu.targetCursor()];
        const battle::MoveId move = menu.moves()[menu.moveCursor()].move;
        notes.caution = cautionAbout(target.prospect, moment.seen.rules()[move]).plainText();
        notes.aiming = (target.prospect.detonates.empty() ? tr("On whom? %1")
                                                          : tr("On whom? %1: it detonates!"))
                           .arg(moment.words.nameOf(target.target));
    }
    return notes;
}

} // namespace ratking::ui
