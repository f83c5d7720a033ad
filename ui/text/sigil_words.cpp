#include "ui/text/sigil_words.h"

#include <QCoreApplication>

namespace ratking::ui {
namespace {

class SigilWords {
    Q_DECLARE_TR_FUNCTIONS(SigilWords)
};

} // namespace

QString sigilName(battle::Sigil sigil, const Words& words)
{
    return words.name("sigil", ratking::nameOf(sigil));
}

Sentence listOf(std::span<const battle::Sigil> sigils, const Words& words)
{
    QList<Sentence> names;
    for (const battle::Sigil sigil : sigils)
        names << Sentence(sigilName(sigil, words), Tone::Term);
    return Sentence::join(names, SigilWords::tr(", ", "between names in a list"));
}

QString meaningOf(battle::Sigil sigil, std::size_t socket, const Words& words)
{
    constexpr auto parts = names("first", "second", "third");
    return words.text("sigil", ratking::nameOf(sigil), parts.at(socket));
}

QString purposeOfSocket(std::size_t socket)
{
    const std::array purposes{SigilWords::tr("what"), SigilWords::tr("to whom"),
                              SigilWords::tr("twist"), SigilWords::tr("word")};
    return purposes.at(socket);
}

} // namespace ratking::ui
