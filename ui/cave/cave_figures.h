#pragma once

#include "ui/cave/tunnel.h"

class QPainter;

namespace ratking::ui {

/// Whatever stands on the floor of a room in first person: flat figures that turn to the party.
class CaveFigures {
public:
    /// True if anything has come, gone or moved.
    bool place(const world::Walk& walk, const world::Progress& progress);
    /// Over a tunnel's picture that fills the stage; `depths` are its columns'.
    void paint(QPainter& painter, const Eye& eye, const std::vector<qreal>& depths);

private:
    struct Standee {
        QString picture; ///< "props/crate" or "puppets/clerk".
        QPointF at;
        bool threaded = false;

        bool operator==(const Standee&) const = default;
    };

    const QImage& cutOut(const Standee& standee, qreal light);

    std::vector<Standee> m_standees;
    QHash<QString, QImage> m_cutOuts;
};

} // namespace ratking::ui
