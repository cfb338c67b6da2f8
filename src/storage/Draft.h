#pragma once

#include <QLockFile>
#include <QString>

#include <memory>

/// A copy of an unsaved document among the user's data, which outlives a crash. It is locked for as
/// long as a window has it.
class Draft
{
public:
    struct Contents
    {
        QByteArray bytes;
        QString path = {};  ///< of the file that the document came from, if any
        QString stamp = {}; ///< of that file
    };

    /// A new one. `kind` is the suffix of the document's files.
    explicit Draft(const QString &kind);
    /// One that no window has, or null.
    static std::shared_ptr<Draft> claimOrphan(const QString &kind);

    /// These two throw Error.
    void write(const Contents &contents) const;
    Contents read() const;
    void erase() const;
    /// Returns a sentence that says where the file is now.
    QString setAside() const;

private:
    Draft(const QString &kind, const QString &id);

    QString m_path;
    QLockFile m_lock;
};
