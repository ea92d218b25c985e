#pragma once

#include <QCache>
#include <QCoreApplication>
#include <QThread>
#include <utility>

namespace kernelscope {

/// A new cache of shaped text, to be kept in a `thread_local` pointer: glyphs belong to the fonts of the
/// thread that shaped them. A worker's goes just before its fonts do. The UI thread's is never destroyed,
/// since fonts must not be released after the application has gone.
template <class Key, class Value>
QCache<Key, Value>* newThreadCache(qsizetype capacity) {
    auto* cache = new QCache<Key, Value>(capacity);
    if (QThread* thread = QThread::currentThread(); thread != QCoreApplication::instance()->thread()) {
        QObject::connect(thread, &QThread::finished,
                         [own = cache]() mutable { delete std::exchange(own, nullptr); });
    }
    return cache;
}

} // namespace kernelscope
