#pragma once

#include "core/campaign/state.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace ratking::ui {

/// The rooms of one chapter that the party has been in, each drawn to its own plan and laid beside
/// the door that leads to it.
class RoomMap {
    Q_DECLARE_TR_FUNCTIONS(RoomMap)

public:
    /// `content` must outlive this.
    RoomMap(const campaign::State& state, const content::Content& content,
            std::string_view chapter);

    /// In cells, by room id. No two overlap.
    const content::ById<QRectF>& plots() const { return m_plots; }
    /// Fits the map into `box`, with the room `picked` lit.
    void paint(QPainter& painter, const QRectF& box, std::string_view picked) const;
    /// Where each room leads, to be read aloud.
    QString inWords() const;

private:
    void spreadFrom(const world::Room& first);
    QRectF clearOfOthers(QRectF plot, const QPointF& away) const;
    QRectF extent() const;
    /// The exits that the map shows: those to its other rooms, and the main ways not yet taken.
    std::vector<const world::Piece*> exitsOf(const world::Room& room) const;
    void paintNames(QPainter& painter, const QTransform& toStage, const QRectF& box,
                    std::string_view picked) const;
    void paintPassages(QPainter& painter, const QTransform& toStage) const;
    void paintRoom(QPainter& painter, const QTransform& toStage, const world::Room& room,
                   bool picked) const;

    campaign::State m_state;
    const content::Content& m_content;
    content::ById<QRectF> m_plots;
};

} // namespace ratking::ui
