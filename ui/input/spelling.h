#pragma once

#include "ui/input/actions.h"

#include <QCoreApplication>

namespace ratking::ui {

/// Typing without a keyboard, as on an arcade's table of scores.
class Spelling {
    Q_DECLARE_TR_FUNCTIONS(Spelling)

public:
    /// `text` after a press of a pad's Up, Down, Left or Right; nothing for any other press.
    static std::optional<QString> after(const QKeyEvent& press, QString text);
    /// Letters are text in a field, so there Enter and Esc always work, whatever has been rebound.
    static std::optional<Action> actionWhileTyping(const QKeyEvent& press, Scope scope);
    /// How it is done, if a pad was used last; otherwise empty.
    static QString advice();
};

} // namespace ratking::ui
