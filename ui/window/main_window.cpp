#include "ui/window/main_window.h"

#include "ui/menus/pause_page.h"
#include "ui/menus/settings_page.h"
#include "ui/stage/theme.h"
#include "ui/storage/files.h"
#include "ui/window/proscenium.h"

#include <QCloseEvent>
#include <QSvgRenderer>

namespace ratking::ui {
namespace {

/// Rendered here, because QIcon needs a plug-in to read SVG.
QIcon windowIconOfGame()
{
    QSvgRenderer picture(resourcePath("art/icon.svg"));
    QIcon icon;
    for (const int size : {16, 32, 64, 256}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        picture.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace

MainWindow::MainWindow(const content::Content& content, const GameOptions& options)
    : m_settings(QDir(options.dataFolder).filePath("settings.ini")),
      m_stage(this),
      m_director(m_stage, content, m_settings, options)
{
    setWindowTitle(QStringLiteral("Ratking"));
    setWindowIcon(windowIconOfGame());
    setPalette(QPalette(theme::ink, theme::ink));
    setMinimumSize(1024, 576);
    resize(stageRect.size().toSize());

    followSettings();
    connect(&m_settings, &Settings::changed, this, &MainWindow::followSettings);
    connect(&m_stage, &Stage::frontChanged, this, &MainWindow::followAttention);
    connect(&m_desk, &InputDesk::padLost, this, &MainWindow::pauseForLostPad);
    connect(&m_stage, &Stage::fullScreenToggled, this, &MainWindow::toggleFullScreen);
    connect(&m_stage, &Stage::selfVoicingToggled, this, &MainWindow::toggleSelfVoicing);
    connect(&m_director, &Director::cue, this, &MainWindow::captionSound);
    connect(&m_director, &Director::quitRequested, this, &QWidget::close);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        followAttention();
    QWidget::changeEvent(event);
}

void MainWindow::followAttention()
{
    const bool paused = qobject_cast<PausePage*>(m_stage.pages().value(0)) != nullptr;
    emit musicHeld(isMinimized() || (paused && !qobject_cast<SettingsPage*>(m_stage.front())));
}

void MainWindow::pauseForLostPad()
{
    m_stage.toast().tell(tr("The pad is unplugged"));
    if (m_stage.front() && m_stage.pages().isEmpty())
        emit m_stage.front()->pauseRequested();
}

void MainWindow::toggleFullScreen()
{
    Preferences wanted = m_settings.current();
    wanted.fullScreen = !wanted.fullScreen;
    m_settings.change(wanted);
}

void MainWindow::toggleSelfVoicing()
{
    Preferences wanted = m_settings.current();
    wanted.selfVoicing = !wanted.selfVoicing;
    m_settings.change(wanted);
    m_stage.toast().tell(wanted.selfVoicing ? tr("Reading aloud") : tr("Not reading aloud"));
}

void MainWindow::tellOfNoVoice(const QString& cause)
{
    m_stage.toast().warn(tr("There is no voice to read with"),
                         tr("Install Speech Dispatcher, and Qt’s plug-in for it. %1").arg(cause));
}

void MainWindow::captionSound(const QString& sound)
{
    if (!m_settings.current().captions || !m_stage.front() || !m_stage.pages().isEmpty())
        return;
    const Scope scope = m_stage.beingRead().scope();
    m_stage.soundCaption().caption(
        SoundCaption::wordsFor(sound, scope != Scope::Room && scope != Scope::Talk));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_director.readyToQuit());
}

void MainWindow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintProscenium(painter, rect(), m_stage.geometry());
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    const QSize fitted = stageRect.size().scaled(size(), Qt::KeepAspectRatio).toSize();
    m_stage.setGeometry(
        {QPoint((width() - fitted.width()) / 2, (height() - fitted.height()) / 2), fitted});
}

void MainWindow::followSettings()
{
    const Preferences& now = m_settings.current();
    setLook({now.textScale, now.readableFace, now.highContrast, now.reducedMotion, now.noFlashes});
    m_narrator.setAloud(now.selfVoicing);
    if (isFullScreen() != now.fullScreen)
        setWindowState(windowState() ^ Qt::WindowFullScreen);
}

} // namespace ratking::ui
