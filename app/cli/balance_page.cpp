#include "app/cli/balance_page.h"

#include "app/cli/plots.h"
#include "core/lab/dominance.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QMap>

namespace ratking::cli {
namespace {

/// `inner` is HTML already.
QString tag(const QString& name, const QString& inner, const QString& style = {})
{
    return '<' + name + (style.isEmpty() ? QString() : " class=\"" + style + '"') + '>' + inner
           + "</" + name + '>';
}

QString textTag(const QString& name, const QString& text, const QString& style = {})
{
    return tag(name, text.toHtmlEscaped(), style);
}

QString numberIn(const QJsonValue& value)
{
    return QString::number(value.toDouble(), 'g', 10);
}

QString tableOf(const QStringList& headings, const QList<QStringList>& rows)
{
    QString table;
    for (const QString& heading : headings)
        table += textTag("th", heading);
    table = tag("tr", table);
    for (const QStringList& cells : rows)
        table += "<tr><td>" + cells.join("</td><td>") + "</td></tr>\n";
    return tag("div", tag("table", table), "wide");
}

/// One chapter's part of the page.
class ChapterSection {
    Q_DECLARE_TR_FUNCTIONS(ChapterSection)

public:
    explicit ChapterSection(const QJsonValue& chapter)
        : m_chapter(chapter),
          m_tried(chapter["tried"].toArray())
    {
    }

    QString html() const
    {
        const QString left = encounters() + scores() + unused();
        return QStringLiteral("<section id=\"chapter%1\">").arg(m_chapter["number"].toInt())
               + textTag("h2", m_chapter["name"].toString()) + figuresOf(m_chapter) + verdict()
               + tag("div", tag("div", left) + tag("div", parts()), "columns") + loadouts()
               + "</section>\n";
    }

    static QStringList headings()
    {
        return {tr("loadouts tried"), tr("viable"), tr("viable and distinct"), tr("dominant"),
                tr("battles")};
    }

    static QStringList countsOf(const QJsonValue& chapter)
    {
        return {numberIn(chapter["loadouts"]), numberIn(chapter["viable"]),
                numberIn(chapter["distinct"]),
                QString::number(chapter["dominant"].toArray().size()),
                numberIn(chapter["battles"])};
    }

private:
    static QString figuresOf(const QJsonValue& chapter)
    {
        QString figures;
        for (qsizetype i = 0; i < headings().size(); ++i)
            figures += tag("div", tag("b", countsOf(chapter)[i]) + headings()[i].toHtmlEscaped());
        return tag("div", figures, "figures");
    }

    static QString headed(const QString& heading, const QString& note)
    {
        return textTag("h3", heading) + textTag("p", note, "note");
    }

    static void count(Rate& rate, const QJsonValue& loadout, qsizetype from, qsizetype to)
    {
        for (qsizetype encounter = from; encounter < to; ++encounter) {
            rate.wins += loadout["wins"][encounter].toInt();
            rate.tries += loadout["tries"][encounter].toInt();
        }
    }

    QStringList namesOf(const QJsonValue& ids) const
    {
        QStringList names;
        for (const QJsonValue id : ids.toArray())
            names.append(m_chapter["names"]["parts"][id.toString()].toString());
        return names;
    }

    qsizetype encounterCount() const { return m_chapter["encounters"].toArray().size(); }

    QString verdict() const
    {
        const QJsonArray dominant = m_chapter["dominant"].toArray();
        if (dominant.isEmpty())
            return textTag("p", tr("No move, piece of gear or pair is dominant."), "verdict");
        QString html;
        for (qsizetype i = 0; i < dominant.size(); ++i) {
            const QJsonValue nerf = m_chapter["nerfs"][i];
            const QString fault =
                tr("%1 is dominant: the best loadouts score %2 with it, and %3 at most without.")
                    .arg(namesOf(dominant[i]["parts"]).join(" + "),
                         numberIn(dominant[i]["score_with"]),
                         numberIn(dominant[i]["score_without"]));
            const QString cure =
                namesOf(QJsonArray{nerf["part"]}).front() + ": " + nerfInWords(nerf.toObject());
            html += tag("p", textTag("b", fault) + "<br>" + cure.toHtmlEscaped(), "verdict bad");
        }
        return html;
    }

    QString encounters() const
    {
        QList<Rate> rates;
        for (qsizetype i = 0; i < encounterCount(); ++i) {
            rates.append({m_chapter["encounters"][i].toString()});
            for (const QJsonValue loadout : m_tried)
                count(rates.back(), loadout, i, i + 1);
        }
        const QString title = tr("Wins by encounter");
        return headed(title, tr("The lower rows are met mostly by the better loadouts."))
               + ratePlot(title, rates);
    }

    QString scores() const
    {
        QList<Rate> rates;
        for (qsizetype i = 0; i < m_tried.size(); ++i) {
            const QJsonValue loadout = m_tried[i];
            const QString place = QString::number(i + 1);
            rates.append(
                {.label = loadout["score"].isDouble()
                              ? tr("No. %1, score %2").arg(place, numberIn(loadout["score"]))
                              : tr("No. %1").arg(place),
                 .marked = !loadout["viable"].toBool()});
            count(rates.back(), loadout, 0, encounterCount());
        }
        const QString title = tr("Wins by loadout");
        return headed(title,
                      tr("Those that met every encounter have a score. A diamond is one that "
                         "is not viable."))
               + ratePlot(title, rates);
    }

    QString parts() const
    {
        QMap<QString, Rate> byPart;
        for (const QJsonValue loadout : m_tried) {
            for (const QJsonValue outfit : loadout["members"].toObject()) {
                for (const char* list : {"orbs", "gear"}) {
                    for (const QJsonValue id : outfit[list].toArray()) {
                        byPart[id.toString()].label = namesOf(QJsonArray{id}).front();
                        count(byPart[id.toString()], loadout, 0, encounterCount());
                    }
                }
            }
        }
        for (const QJsonValue dominance : m_chapter["dominant"].toArray()) {
            for (const QJsonValue id : dominance["parts"].toArray())
                byPart[id.toString()].marked = true;
        }
        QList<Rate> rates = byPart.values();
        std::ranges::stable_sort(rates, std::greater(), &Rate::share);
        const QString title = tr("Wins by orb and gear");
        return headed(title, tr("Of the loadouts that hold each. A diamond is a dominant part."))
               + ratePlot(title, rates);
    }

    QString unused() const
    {
        QString chips;
        for (const QString& name : namesOf(m_chapter["unused"]))
            chips += textTag("li", name);
        return headed(
                   tr("Moves that no good loadout uses"),
                   tr("No viable loadout that comes close to the best made these in any battle."))
               + (chips.isEmpty() ? textTag("p", tr("There are none."))
                                  : tag("ul", chips, "chips"));
    }

    QStringList rowOf(qsizetype place) const
    {
        QStringList cells{QString::number(place + 1)};
        const QJsonObject members = m_tried[place]["members"].toObject();
        for (const QString& member : members.keys())
            cells.append(textTag("b", m_chapter["names"]["members"][member].toString()) + "<br>"
                         + namesOf(members[member]["orbs"]).join(", ").toHtmlEscaped() + "<br>"
                         + textTag("i", namesOf(members[member]["gear"]).join(", ")));
        return cells;
    }

    QString loadouts() const
    {
        constexpr qsizetype shown = 3;
        QList<QStringList> best;
        QList<QStringList> distinct;
        for (qsizetype i = 0; i < m_tried.size(); ++i) {
            if (i < shown)
                best.append(rowOf(i));
            if (m_tried[i]["distinct"].toBool())
                distinct.append(rowOf(i));
        }
        return textTag("h3", tr("The best loadouts")) + tableOf({}, best)
               + tag("details",
                     textTag("summary", tr("Viable loadouts that share under half of their orbs"))
                         + tableOf({}, distinct));
    }

    QJsonValue m_chapter;
    const QJsonArray m_tried;
};

} // namespace

QString nerfInWords(const QJsonObject& nerf)
{
    QStringList changes;
    for (const QJsonValue change : nerf["changes"].toArray())
        changes.append(
            ChapterSection::tr("%1 from %2 to %3")
                .arg(change["key"].toString(), numberIn(change["from"]), numberIn(change["to"])));
    if (!changes.isEmpty())
        return ChapterSection::tr("change %1. The best loadouts then score %2.")
            .arg(changes.join(", "), numberIn(nerf["score"]));
    return nerf["founding"].toBool()
               ? ChapterSection::tr("a founding move keeps its numbers. Have it found later, or "
                                    "change what it meets.")
               : ChapterSection::tr("no change to its numbers is enough. Have it found later, or "
                                    "change what it meets.");
}

QString balancePage(const QJsonObject& report)
{
    QList<QStringList> overview;
    QString sections;
    for (const QJsonValue chapter : report["chapters"].toArray()) {
        const QString link = QStringLiteral("<a href=\"#chapter%1\">%2</a>")
                                 .arg(QString::number(chapter["number"].toInt()),
                                      chapter["name"].toString().toHtmlEscaped());
        overview.append(QStringList{link} + ChapterSection::countsOf(chapter));
        sections += ChapterSection(chapter).html();
    }
    QFile style(QStringLiteral(":/balance_page.css"));
    style.open(QIODevice::ReadOnly);
    const QString title = ChapterSection::tr("The balance of Ratking");
    const QString method =
        ChapterSection::tr(
            "The planner played each loadout on intended. One is viable if it beats half of its "
            "chapter's encounters. A win scores 50, and half the percentage of the party's HP that "
            "is "
            "left; to come close is to score less than %1 under the best. Each bar is a 95% Wilson "
            "interval.")
            .arg(lab::closeMargin);
    const QJsonValue run = report["run"];
    const QString source =
        ChapterSection::tr("Seed %1, effort %2, campaign %3.")
            .arg(run["seed"].toString(), numberIn(run["effort"]), run["campaign"].toString());
    return "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\">"
           "<meta name=\"viewport\" content=\"width=device-width\">"
           + textTag("title", title) + tag("style", QString::fromUtf8(style.readAll()))
           + textTag("h1", title) + textTag("p", method) + textTag("p", source, "note")
           + tableOf(QStringList{ChapterSection::tr("chapter")} + ChapterSection::headings(),
                     overview)
           + sections + "</html>\n";
}

} // namespace ratking::cli
