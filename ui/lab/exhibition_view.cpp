#include "ui/lab/exhibition_view.h"

#include "ui/stage/hint_button.h"

namespace ratking::ui {

ExhibitionView::ExhibitionView(Tools tools) : m_tools(tools)
{
    if (tools == Tools::None)
        return;
    QRectF box(1136, 66, 130, 24);
    const auto add = [&](Action action, const QString& name, const QString& label) {
        addTool(addButton(action, name, label, box), box);
        box.translate(0, 28);
    };
    add(Action::RollBack, "stepBackButton", tr("Step back"));
    add(Action::Explain, "explainButton", tools == Tools::Lab ? tr("The mind") : tr("Hint"));
}

void ExhibitionView::act(Action action)
{
    if (m_tools != Tools::None && action == Action::RollBack)
        emit stepBackRequested();
    else if (m_tools != Tools::None && action == Action::Explain)
        emit explanationRequested();
    else
        BattleView::act(action);
}

} // namespace ratking::ui
