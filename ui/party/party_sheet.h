#pragma once

#include "ui/party/kit_cards.h"

class QPainter;

namespace ratking::ui {

/// What the party screen shows around its lists, and where those stand. All in stage units.
class PartySheet {
    Q_DECLARE_TR_FUNCTIONS(PartySheet)

public:
    static constexpr QRectF tabs{990, 18, 274, 32};
    /// In large type the lists take the troupe's room, and a leaflet here has all that is to be
    /// read.
    static constexpr QRectF reading{36, 410, 1212, 260};

    static QRectF shelf();

    /// The list of one member of `count`.
    static QRectF column(qsizetype member, qsizetype count);

    /// The members on a lit stage, each above their column. One who is `pointedAt` stands ready.
    static void paintTroupe(QPainter& painter, const QString& backdrop,
                            const QList<KitCard>& members, const std::string& pointedAt);
    static void paintShelf(QPainter& painter, bool isBare);
    static void paintDetail(QPainter& painter, const KitCards::Detail& detail);
    static void paintCombos(QPainter& painter, const KitCards::Combos& combos);
    static qreal flowReading(QPainter& painter, qreal width, const KitCards::Detail& detail,
                             const KitCards::Combos& combos);
    static void paintPrompt(QPainter& painter, const QString& prompt, bool isRefusal);

private:
    static QString fitted(QStringList combos, qreal width);
};

} // namespace ratking::ui
