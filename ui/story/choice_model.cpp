#include "ui/story/choice_model.h"

namespace ratking::ui {

void ChoiceModel::setChoices(const QList<Choice>& choices)
{
    beginResetModel();
    m_choices = choices;
    endResetModel();
}

int ChoiceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_choices.size());
}

QVariant ChoiceModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Choice& choice = m_choices[index.row()];
    switch (role) {
    case Qt::DisplayRole: return choice.text;
    case Qt::AccessibleTextRole: return legiblePart(choice.text, choice.spans);
    case SpansRole: return QVariant::fromValue(choice.spans);
    default: return {};
    }
}

Qt::ItemFlags ChoiceModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractListModel::flags(index);
    return flags.setFlag(Qt::ItemIsEnabled, index.isValid() && m_choices[index.row()].enabled);
}

} // namespace ratking::ui
