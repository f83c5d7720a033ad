#pragma once

#include "ui/battle/ribbon_column.h"
#include "ui/models/moment.h"

// The words that hang over the field.
namespace ratking::ui {

class Presenter;

/// Where a fight is shown.
struct Staging {
    QString backdrop;                 ///< Its id, such as "hall".
    QString heading;                  ///< The chapter's name.
    QString place;                    ///< The room's name.
    QString hint;                     ///< A line of advice, or nothing.
    std::optional<battle::Slot> boss; ///< Who gets an entrance, if anyone.
    QString epithet;                  ///< Billed under the boss's name.
};

/// The place and the turn, in the top corners.
void paintHeading(QPainter& painter, const Staging& staging, const Moment& moment);

/// What has been announced and the warning of the last turn.
QList<Ribbon> warningsOf(const Moment& moment);
/// Only while the party is picking.
QList<Ribbon> hintOf(const Staging& staging, const Moment& moment);
/// The move under the cursor and the forecast, for when text is too large for their own panels.
QList<Ribbon> readingOf(const Presenter& presenter);

void paintVerdict(QPainter& painter, const Moment& moment, const battle::Entry& last);

} // namespace ratking::ui
