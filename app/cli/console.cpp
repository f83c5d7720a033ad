#include "app/cli/console.h"

#include "ui/text/diagnostic_text.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <iostream>

#include <ctime>

namespace ratking::cli {

void print(const QString& text)
{
    std::cout << text.toStdString() << (text.endsWith('\n') ? "" : "\n");
}

void print(const QJsonObject& document)
{
    std::cout << QJsonDocument(document).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

void remark(const QString& text)
{
    std::cerr << text.toStdString() + '\n';
}

Exit refuse(const Diagnostics& problems)
{
    std::cerr << ui::describe(problems).toStdString() << '\n';
    return Exit::BadInput;
}

Exit refuse(const QString& cause)
{
    std::cerr << "ratking-cli: " << cause.toStdString() << '\n';
    return Exit::BadInput;
}

Exit refuseUnknown(const QString& cause, const std::string& nearest)
{
    return refuse(nearest.empty()
                      ? cause
                      : QCoreApplication::translate("Console", "%1 (did you mean '%2'?)")
                            .arg(cause, toQString(nearest)));
}

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace ratking::cli
