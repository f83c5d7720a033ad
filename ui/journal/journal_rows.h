#pragma once

#include "core/campaign/state.h"
#include "ui/menus/menu_look.h"

#include <QCoreApplication>

class QStandardItem;

namespace ratking::ui {

/// What each part of the journal lists.
class JournalRows {
    Q_DECLARE_TR_FUNCTIONS(JournalRows)

public:
    using Rows = QList<QStandardItem*>;

    /// Both must outlive this.
    JournalRows(const campaign::State& state, const content::Content& content)
        : m_state(state),
          m_content(content)
    {
    }

    /// The present goal, and then what has happened, the latest first.
    Rows story() const;
    /// The chapters that have been walked in, the latest first.
    Rows districts() const;
    /// The keys in hand, and how each obstacle was passed.
    Rows ways() const;
    Rows battles() const;
    Rows enemies() const;
    /// The leader's memory, as far as it has come back.
    Rows memory() const;
    /// The mystery in hand and then its clues, the latest first; nothing until there is a clue.
    Rows notebook() const;

    /// "Caches: 3 of 10", or nothing for a chapter that has none.
    QString cachesIn(std::string_view chapter) const;

private:
    const campaign::State& m_state;
    const content::Content& m_content;
};

/// Paints a row that is a name, with a word or two beside it.
class JournalNameDelegate : public StageDelegate {
public:
    JournalNameDelegate(qreal width, QObject* parent) : StageDelegate({width - 12, 44}, parent) {}

    qreal heightOf(const QModelIndex& index) const override;

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;
};

/// Paints a row that is a paragraph, with a heading beside it.
class JournalEntryDelegate : public StageDelegate {
public:
    JournalEntryDelegate(qreal width, QObject* parent) : StageDelegate({width - 12, 96}, parent) {}

    qreal heightOf(const QModelIndex& index) const override;

protected:
    void paintItem(QPainter& painter, const QRectF& row, const QModelIndex& index,
                   bool current) const override;
};

} // namespace ratking::ui
