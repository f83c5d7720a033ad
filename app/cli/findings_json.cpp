#include "app/cli/findings_json.h"

#include "app/cli/console.h"

#include <QJsonArray>

namespace ratking::cli {
namespace {

template <typename Ids>
QJsonArray idsJson(const Ids& ids)
{
    QJsonArray list;
    for (const std::string& id : ids)
        list.append(toQString(id));
    return list;
}

QString authoredName(const content::Content& content, const std::string& kind,
                     const std::string& id)
{
    const auto name = content.texts.find(kind + '.' + id + ".name");
    return toQString(name == content.texts.end() ? id : name->second.text);
}

/// Of the members, and of their orbs and gear, by id.
QJsonObject namesJson(const content::Content& content, const campaign::State& party)
{
    QJsonObject members;
    for (const campaign::Companion& companion : party.party)
        members[toQString(companion.id)] = authoredName(content, "member", companion.id);
    QJsonObject parts;
    for (const campaign::HeldOrb& orb : party.spareOrbs)
        parts[toQString(orb.move)] = authoredName(content, "move", orb.move);
    for (const std::string& gear : party.spareGear)
        parts[toQString(gear)] = authoredName(content, "passive", gear);
    return {{"members", members}, {"parts", parts}};
}

QJsonObject contenderJson(const lab::Contender& contender, bool distinct)
{
    QJsonObject members;
    for (const auto& [member, outfit] : contender.loadout) {
        if (!outfit.benched)
            members[toQString(member)] =
                QJsonObject{{"orbs", idsJson(outfit.orbs)}, {"gear", idsJson(outfit.gear)}};
    }
    QJsonArray wins;
    QJsonArray tries;
    for (const lab::Contender::Record& record : contender.records) {
        wins.append(record.wins);
        tries.append(record.tries);
    }
    return {{"members", members},
            {"viable", contender.isViable()},
            {"distinct", distinct},
            {"score", contender.hasMetAll() ? QJsonValue(contender.score()) : QJsonValue()},
            {"wins", wins},
            {"tries", tries}};
}

QJsonObject nerfJson(const content::Content& content, const lab::Nerf& nerf, const QString& chapter)
{
    QJsonArray changes;
    for (const lab::Change& change : nerf.changes) {
        const double unit = change.inHundredths ? 100 : 1;
        changes.append(QJsonObject{{"key", toQString(change.key)},
                                   {"from", change.from / unit},
                                   {"to", change.to / unit}});
    }
    return {{"chapter", chapter},
            {"part", toQString(nerf.part)},
            {"founding", lab::keepsItsNumbers(content, nerf.part)},
            {"changes", changes},
            {"score", nerf.score}};
}

} // namespace

QJsonObject findingsJson(const content::Content& content, const std::string& chapter,
                         const lab::Ground& ground, const lab::Findings& findings)
{
    QJsonArray tried;
    for (std::size_t i = 0; i < findings.contenders.size(); ++i)
        tried.append(
            contenderJson(findings.contenders[i], std::ranges::count(findings.distinct, i) > 0));
    QJsonArray dominant;
    QJsonArray nerfs;
    for (const lab::Dominance& dominance : findings.dominant) {
        dominant.append(QJsonObject{{"chapter", toQString(chapter)},
                                    {"parts", idsJson(dominance.parts)},
                                    {"score_with", dominance.scoreWith},
                                    {"score_without", dominance.scoreWithout}});
        nerfs.append(nerfJson(content, dominance.nerf, toQString(chapter)));
    }
    return {
        {"chapter", toQString(chapter)},
        {"name", authoredName(content, "chapter", chapter)},
        {"number", static_cast<int>(content.orderOf(chapter)) + 1},
        {"encounters", idsJson(ground.encounters)},
        {"loadouts", tried.size()},
        {"viable", qint64{std::ranges::count_if(findings.contenders, &lab::Contender::isViable)}},
        {"distinct", qint64{std::ssize(findings.distinct)}},
        {"dominant", dominant},
        {"nerfs", nerfs},
        {"unused", idsJson(findings.unused)},
        {"tried", tried},
        {"names", namesJson(content, ground.party)}};
}

} // namespace ratking::cli
