#pragma once

#include "ui/models/moment.h"

class QPainter;

// The words that hang over the field.
namespace ratking::ui {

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

/// What has been announced and the warning of the last turn; while picking, the hint too.
void paintWarnings(QPainter& painter, const Staging& staging, const Moment& moment);

void paintVerdict(QPainter& painter, battle::Result result);

} // namespace ratking::ui
