#pragma once

#include "core/battle/difficulty.h"

#include <QCoreApplication>
#include <QSize>

#include <optional>

namespace ratking::app {

/// What the command line asks for. An option that was not given is empty.
struct Request {
    QString dataFolder;
    std::optional<battle::Difficulty> difficulty;
    QString language;
    QString save;
    QString scenario;
    QString replay;
    QString scene;
    QString screenshot;
    bool listScenes = false;
    QString gallery;           ///< A folder, for a picture of each of `galleryScenes`.
    QStringList galleryScenes; ///< With none, of every scene.
    QSize size;
    bool benchFrames = false;
    QStringList mods;
};

/// Thrown for bad usage or bad input, with what to say on stderr.
struct Refusal {
    QString message;
};

/// Reads the flags of `ratking`.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    /// Whether the arguments only ask for something to be printed. It can be asked before there is
    /// an application, to decide which kind to make.
    static bool onlyPrints(int argc, char** argv);

    /// Installs the language, answers --help and --version by exiting, and throws a Refusal.
    static Request read();

    /// "ratking: `cause`", with the nearest of the `known` names if `word` may be a slip for one.
    static Refusal unknown(const QString& cause, const QString& word, const QStringList& known);
};

} // namespace ratking::app
