#pragma once

#include <QProcess>

/// A process that ends with this object, together with all that it has started.
class GuardedProcess : public QProcess
{
public:
    GuardedProcess() = default;
    ~GuardedProcess() override;
    Q_DISABLE_COPY_MOVE(GuardedProcess)

    /// The program comes first. Returns false if it is known at once not to start. Throws Error if
    /// the installation is not whole.
    bool launch(const QStringList &command);

#ifdef Q_OS_WIN
private:
    void *m_job = nullptr;
#endif
};
