#pragma once

#include "ui/window/play.h"

namespace ratking::ui {

/// A battle that goes by the rules alone, with no story, save or difficulty, and has its own menus.
class SideshowPlay : public Play {
public:
    Standing standing() const final { return Standing::Playing; }
    QString music() const final { return QStringLiteral("battle"); }
    const campaign::Playthrough* playthrough() const final { return nullptr; }
    battle::Difficulty difficulty() const final { return battle::Difficulty::Intended; }
    void setDifficulty(battle::Difficulty /*difficulty*/) final {}
};

} // namespace ratking::ui
