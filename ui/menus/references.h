#pragma once

#include "ui/menus/reference_page.h"

#include <QCoreApplication>

namespace ratking::ui {

/// The sheets that the menus have to show.
class References {
    Q_DECLARE_TR_FUNCTIONS(References)

public:
    static ReferenceSheet credits();
};

} // namespace ratking::ui
