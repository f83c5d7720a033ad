#include "app/cli/plots.h"

#include <algorithm>
#include <cmath>

namespace ratking::cli {
namespace {

constexpr int plotWidth = 520;
constexpr int axisLeft = 168;
constexpr int axisWidth = 280;
constexpr int axisTop = 24;
constexpr int rowHeight = 18;

QString xOf(double share)
{
    return QString::number(axisLeft + share * axisWidth, 'f', 1);
}

QString percentOf(double share)
{
    return QString::number(qRound(100 * share)) + '%';
}

QString rowOf(const Rate& rate, qsizetype row)
{
    constexpr qsizetype longest = 25;
    const auto [low, high] = rate.interval();
    const QString label =
        rate.label.size() > longest ? rate.label.left(longest - 1) + QChar(0x2026) : rate.label;
    const QString mark = rate.marked ? QStringLiteral(R"(<path d="M%1 -6l6 6-6 6-6-6z"/>)")
                                     : QStringLiteral(R"(<circle cx="%1" r="4"/>)");
    return QStringLiteral(R"svg(<g class="%1" transform="translate(0 %2)"><title>%3</title>)svg"
                          R"(<text class="name" x="%4" y="4">%5</text>)"
                          R"(<line x1="%6" x2="%7"/>%8<text class="count" x="%9" y="4">)")
               .arg(rate.marked ? "rate marked" : "rate",
                    QString::number(axisTop + row * rowHeight + rowHeight / 2),
                    QStringLiteral("%1: %2 (%3 to %4)")
                        .arg(rate.label.toHtmlEscaped(), percentOf(rate.share()), percentOf(low),
                             percentOf(high)),
                    QString::number(axisLeft - 12), label.toHtmlEscaped(), xOf(low), xOf(high),
                    mark.arg(xOf(rate.share())), QString::number(plotWidth - 4))
           + QStringLiteral("%1/%2</text></g>\n").arg(rate.wins).arg(rate.tries);
}

} // namespace

std::pair<double, double> Rate::interval() const
{
    if (tries <= 0)
        return {0, 1};
    constexpr double z = 1.96;
    const double n = tries;
    const double centre = (wins + z * z / 2) / (n + z * z);
    const double reach = z * std::sqrt(n * share() * (1 - share()) + z * z / 4) / (n + z * z);
    return {std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

QString ratePlot(const QString& title, const QList<Rate>& rates)
{
    const QString bottom = QString::number(axisTop + rates.size() * rowHeight + 4);
    QString svg = QStringLiteral(R"(<svg viewBox="0 0 %1 %2" role="img" aria-label="%3">)")
                      .arg(QString::number(plotWidth), bottom, title.toHtmlEscaped());
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        svg += QStringLiteral(R"(<path class="grid" d="M%1 20V%2"/>)"
                              R"(<text class="tick" x="%1" y="12">%3</text>)")
                   .arg(xOf(share), bottom, percentOf(share));
    for (qsizetype row = 0; row < rates.size(); ++row)
        svg += rowOf(rates[row], row);
    return svg + "</svg>\n";
}

} // namespace ratking::cli
