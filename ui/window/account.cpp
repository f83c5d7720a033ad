#include "ui/window/account.h"

#include "ui/battle/battle_account.h"
#include "ui/battle/battle_view.h"
#include "ui/stage/proof.h"
#include "ui/story/choice_list.h"
#include "ui/story/dialogue_view.h"
#include "ui/story/speech_box.h"

#include <QAbstractButton>
#include <QAccessibleWidget>
#include <QRegularExpression>

namespace ratking::ui {
namespace {

class Account {
    Q_DECLARE_TR_FUNCTIONS(Account)
};

/// A voice would spell out a word that is set in capitals.
QString sayable(const QString& text)
{
    constexpr qsizetype longestAbbreviation = 3;
    return text.size() > longestAbbreviation && text == text.toUpper() ? text.toLower() : text;
}

const QAbstractItemView* listHolding(const QWidget& widget)
{
    return qobject_cast<const QAbstractItemView*>(widget.parentWidget());
}

/// What stands in for all the lettering of a table or a drawing, if `widget` is part of one.
QString descriptionOver(const QWidget* widget)
{
    for (; !qobject_cast<const Screen*>(widget); widget = widget->parentWidget()) {
        if (!widget->accessibleDescription().isEmpty())
            return widget->accessibleDescription();
    }
    return {};
}

QString rowUnderCursor(const QAbstractItemView& list, const QList<Proof::Entry>& proof)
{
    const QModelIndex row = list.currentIndex();
    if (const QString own = row.data(Qt::AccessibleTextRole).toString(); !own.isEmpty())
        return own;
    QStringList texts;
    for (const Proof::Entry& entry : proof) {
        if (entry.widget == list.viewport()
            && QRectF(list.visualRect(row)).contains(entry.box.center()))
            texts << sayable(entry.text);
    }
    return texts.isEmpty() ? row.data().toString() : texts.join(", ");
}

QList<Remark> accountFromProof(Screen& screen)
{
    static const QRegularExpression word(R"(\p{L})");
    const QList<Proof::Entry> proof = Proof::of(screen);
    QList<Remark> remarks;
    for (const auto* button : screen.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isChecked())
            remarks.append(
                {button->accessibleName().isEmpty() ? button->text() : button->accessibleName()});
    }
    QList<Remark> cursors;
    for (const auto* list : screen.findChildren<QAbstractItemView*>()) {
        if (list->isVisible() && list->currentIndex().isValid())
            cursors.append({rowUnderCursor(*list, proof), list->currentIndex().row()});
    }
    for (const Proof::Entry& entry : proof) {
        const QAbstractItemView* list = listHolding(*entry.widget);
        const bool hasCursor = list && list->currentIndex().isValid();
        if (const Remark whole{descriptionOver(entry.widget)}; !whole.text.isEmpty()) {
            if (!remarks.contains(whole))
                remarks.append(whole);
        } else if (!hasCursor && !qobject_cast<const QAbstractButton*>(entry.widget)
                   && entry.text.contains(word)) {
            remarks.append({sayable(entry.text)});
        }
    }
    return remarks + cursors;
}

/// The whole line at once, however little of it has been typed.
QList<Remark> accountOfTalk(DialogueView& talk)
{
    const auto* box = talk.findChild<SpeechBox*>();
    const QString who = box->accessibleName();
    const QString line = box->accessibleDescription();
    QList<Remark> remarks{{who.isEmpty() ? line : Account::tr("%1: %2").arg(who, line)}};
    if (talk.awaiting() != DialogueView::Awaiting::Choice)
        return remarks;

    const auto* answers = talk.findChild<ChoiceList*>();
    const QAbstractItemModel& model = *answers->model();
    const auto answer = [&](int row) {
        const QModelIndex index = model.index(row, 0);
        const QString pattern = index.flags().testFlag(Qt::ItemIsEnabled)
                                    ? Account::tr("Answer %1: %2")
                                    : Account::tr("Answer %1, which is shut: %2");
        return pattern.arg(QString::number(row + 1), index.data(Qt::AccessibleTextRole).toString());
    };
    for (int row = 0; row < model.rowCount(); ++row)
        remarks.append({answer(row)});
    if (const QModelIndex current = answers->currentIndex(); current.isValid())
        remarks.append({current.data(Qt::AccessibleTextRole).toString(), current.row()});
    return remarks;
}

QList<Remark> accountOfBattle(BattleView& view)
{
    Presenter& presenter = *view.findChild<Presenter*>();
    QList<Remark> remarks;
    for (const auto& [entry, sentence] : latestTurnsOf(presenter.log()))
        remarks.append({sentence, entry});
    for (const QString& sentence : choiceAtHand(presenter))
        remarks.append({sentence});
    return remarks;
}

class AccessibleScreen : public QAccessibleWidget {
public:
    explicit AccessibleScreen(Screen* screen) : QAccessibleWidget(screen, QAccessible::Pane) {}

    QString text(QAccessible::Text kind) const override
    {
        QString given = QAccessibleWidget::text(kind);
        if (kind != QAccessible::Name || !given.isEmpty() || Proof::isBeingTaken())
            return given;
        const QList<Proof::Entry> proof = Proof::of(*widget());
        const auto heading = std::ranges::max_element(
            proof, {}, [](const Proof::Entry& entry) { return entry.wanted.pixelSize(); });
        return heading == proof.end() ? given : sayable(heading->text);
    }
};

} // namespace

QList<Remark> accountOf(Screen& screen)
{
    if (auto* talk = qobject_cast<DialogueView*>(&screen))
        return accountOfTalk(*talk);
    if (auto* fight = qobject_cast<BattleView*>(&screen))
        return accountOfBattle(*fight);
    return accountFromProof(screen);
}

void nameScreensByTheirHeadings()
{
    // Qt installs a factory only once, however often it is asked.
    QAccessible::installFactory(
        [](const QString& /*type*/, QObject* object) -> QAccessibleInterface* {
            auto* screen = qobject_cast<Screen*>(object);
            return screen ? new AccessibleScreen(screen) : nullptr;
        });
}

} // namespace ratking::ui
