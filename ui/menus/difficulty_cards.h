#pragma once

#include "core/content/rules_loader.h"
#include "ui/menus/menu_look.h"
#include "ui/menus/menu_page.h"

#include <QAbstractListModel>

namespace ratking::ui {

/// The difficulties, one a row. What it says of them is made from their rules, so it stays true.
class DifficultyModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        AudienceRole = MenuPage::IdRole + 1, ///< Whom it is for, in a line.
        TopicsRole,                          ///< A QStringList, the same for every row.
        FactsRole,                           ///< A QStringList, one for each topic.
        InForceRole,
    };

    DifficultyModel(const content::Difficulties& rules, std::optional<battle::Difficulty> inForce,
                    QObject* parent);

    static QString nameOf(battle::Difficulty difficulty);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    static QStringList factsOf(const battle::DifficultyRules& rules);

    content::Difficulties m_rules;
    std::optional<battle::Difficulty> m_inForce;
};

/// Paints a difficulty as a tall card, so that two can be read side by side.
class DifficultyDelegate : public StageDelegate {
    Q_OBJECT

public:
    static constexpr QSizeF cardSize{476, 480};

    explicit DifficultyDelegate(QObject* parent) : StageDelegate(cardSize, parent) {}

    /// With enlarged text a card is only a tab, and what it says is read under the two of them.
    qreal heightOf(const QModelIndex& index) const override;
    static qreal flowFacts(QPainter& painter, qreal width, const QModelIndex& index);

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;
};

} // namespace ratking::ui
