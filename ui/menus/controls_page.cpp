#include "ui/menus/controls_page.h"

#include "ui/input/controls.h"
#include "ui/stage/theme.h"

#include <QKeyEvent>

namespace ratking::ui {
namespace {

/// Any key may be the one that is wanted, so none can mean "never mind": waiting does.
constexpr std::chrono::seconds listeningTime(6);

QRectF controlRows()
{
    return look::aboveFoot(look::wideRows.adjusted(0, 26, 0, -4));
}

} // namespace

ControlsPage::ControlsPage(Settings& settings)
    : MenuPage("controls"),
      m_settings(settings),
      m_model(new ControlsModel(this))
{
    setRows(m_model, new ControlsDelegate(this), controlRows());
    addButton(Action::Skip, "clearButton", tr("Clear"), {790, 84, 140, 30});
    addButton(Action::Repeat, "resetButton", tr("Reset all"), {934, 84, 172, 30});
    addWayBack();
    m_model->setCursor({controls().device == Device::Pad ? ControlCell::keys : 0}, false);

    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &ControlsPage::stopListening);
    connect(list()->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ControlsPage::stopListening);
}

void ControlsPage::activate(int /*row*/)
{
    const QString label = ControlsModel::labelOf(currentAction());
    m_model->setCursor(m_model->cell(), true);
    m_patience.start(listeningTime);
    emit cue("confirm");
    say(m_model->cell().device() == Device::Keyboard
            ? tr("Press a key for “%1”, or wait to leave it as it is.").arg(label)
            : tr("Press a button for “%1”, or wait to leave it as it is.").arg(label));
}

void ControlsPage::click(int row, qreal x)
{
    stopListening();
    for (ControlCell cell; cell.column < ControlCell::count; ++cell.column) {
        if (const QRectF box = cell.boxIn({}); x >= box.left() && x < box.right()) {
            m_model->setCursor(cell, false);
            activate(row);
            return;
        }
    }
}

void ControlsPage::act(Action action)
{
    const bool wasListening = isListening();
    const bool resetAsked = m_resetAsked;
    stopListening();
    switch (action) {
    case Action::Left:
    case Action::Right: {
        const int step = action == Action::Right ? 1 : ControlCell::count - 1;
        m_model->setCursor({(m_model->cell().column + step) % ControlCell::count}, false);
        emit cue("cursor");
        break;
    }
    case Action::Skip: clearCell(); break;
    case Action::Repeat:
        if (resetAsked)
            return resetAll();
        m_resetAsked = true;
        say(tr("Once more, and every key and button goes back to its default."));
        break;
    default:
        if (!wasListening)
            MenuPage::act(action);
    }
}

void ControlsPage::paintStage(QPainter& painter)
{
    const QString advice = tr("Pick a key or a button to change it.") + ' '
                           + ControlsModel::mouseWayOf(currentAction());
    look::paintWidePage(painter, tr("Controls"), m_remark.isEmpty() ? advice : m_remark);
    const QRectF headings(controlRows().left(), 126, 0, 58);
    const auto paintHeading = [&](int first, int last, const QString& text) {
        theme::paintLabel(painter,
                          ControlCell{first}.boxIn(headings) | ControlCell{last}.boxIn(headings),
                          text.toUpper(), theme::titleFont(16), theme::quiet, Qt::AlignHCenter);
    };
    paintHeading(0, ControlCell::keys - 1, tr("Keyboard"));
    paintHeading(ControlCell::keys, ControlCell::count - 1, tr("Pad"));
}

void ControlsPage::followLook()
{
    place(list(), controlRows());
}

void ControlsPage::keyPressEvent(QKeyEvent* event)
{
    if (!isListening())
        MenuPage::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        hear(Control::of(*event));
}

void ControlsPage::hear(Control control)
{
    if (control.device() != m_model->cell().device() || control.id().isEmpty())
        return stopListening();

    Keymap keymap = controls().keymap;
    QStringList rivals;
    for (const Action rival : keymap.rivalsFor(currentAction(), control)) {
        if (keymap.isLastResort(rival, control))
            return refuse(rival, control);
        rivals << tr("“%1”").arg(ControlsModel::labelOf(rival));
    }
    const QString name = controls().nameOf(control);
    const QString owners = QLocale().createSeparatedList(rivals);
    if (!rivals.isEmpty() && std::exchange(m_contested, control) != control) {
        m_patience.start(listeningTime);
        emit cue("refuse");
        return say(
            tr("%1 is in use for %2. Press it again to take it from there.").arg(name, owners));
    }
    keymap.bind(currentAction(), control, m_model->cell().place());
    keep(keymap);
    if (!rivals.isEmpty())
        say(tr("%1 has been taken from %2.").arg(name, owners));
}

void ControlsPage::clearCell()
{
    const std::optional<Control> control = m_model->cell().controlOf(currentAction());
    if (!control)
        return;
    if (Keymap keymap = controls().keymap; keymap.unbind(currentAction(), *control))
        keep(keymap);
    else
        refuse(currentAction(), *control);
}

void ControlsPage::resetAll()
{
    keep(Keymap());
    say(tr("Every key and button has its default again."));
}

void ControlsPage::keep(const Keymap& keymap)
{
    Preferences wanted = m_settings.current();
    wanted.bindings = keymap.changes();
    m_settings.change(wanted);
    stopListening();
    emit cue("confirm");
}

void ControlsPage::refuse(Action owner, Control control)
{
    stopListening();
    emit cue("refuse");
    say(tr("%1 is all that “%2” has, and the menus need it. Give that another first.")
            .arg(controls().nameOf(control), ControlsModel::labelOf(owner)));
}

void ControlsPage::stopListening()
{
    m_patience.stop();
    m_contested.reset();
    m_resetAsked = false;
    m_model->setCursor(m_model->cell(), false);
    say({});
}

void ControlsPage::say(const QString& remark)
{
    m_remark = remark;
    setAccessibleDescription(remark);
    update();
}

} // namespace ratking::ui
