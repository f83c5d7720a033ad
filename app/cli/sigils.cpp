#include "app/cli/verbs.h"
#include "ui/storage/content_folder.h"
#include "ui/text/move_words.h"
#include "ui/text/sigil_words.h"

#include <QJsonArray>

namespace ratking::cli {

Exit SigilsVerb::run() const
{
    Diagnostics problems;
    const std::optional<content::Content> content = ui::loadShippedContent(problems);
    if (!content)
        return refuse(problems);

    const ui::Words words(content->texts);
    QJsonArray spells;
    for (const battle::MoveId id : content->rules.stone.spells) {
        const battle::Move& spell = content->rules[id];
        const QString name = words.name("move", spell.id);
        const QString text = ui::describe(spell, content->rules, words).plainText();
        QJsonArray sigils;
        for (const battle::Sigil sigil : spell.sigils)
            sigils.append(toQString(nameOf(sigil)));
        spells.append(QJsonObject{{"id", toQString(spell.id)},
                                  {"sigils", sigils},
                                  {"name", name},
                                  {"text", text},
                                  {"ap", spell.apCost}});
        if (!json)
            print(tr("%1: %2, %3% AP. %4")
                      .arg(ui::listOf(spell.sigils, words).plainText(), name,
                           QString::number(spell.apCost), text));
    }
    if (json)
        print(QJsonObject{{"spells", spells}});
    return Exit::Success;
}

} // namespace ratking::cli
