#pragma once

#include <QList>
#include <QString>

// Plots as inline SVG. Their look is left to the page's style sheet, and labels are escaped here.
namespace ratking::cli {

/// A share that was counted, and so is known only roughly.
struct Rate {
    QString label;
    int wins = 0;
    int tries = 0;
    bool marked = false;

    double share() const { return tries > 0 ? static_cast<double>(wins) / tries : 0; }
    /// Wilson's interval, in which the true share lies 19 times in 20.
    std::pair<double, double> interval() const;
};

/// A row for each: a dot at its share, on a bar that is its interval. One that is marked has a
/// diamond.
QString ratePlot(const QString& title, const QList<Rate>& rates);

} // namespace ratking::cli
