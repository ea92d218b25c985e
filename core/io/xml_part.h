#pragma once

#include "core/base/error.h"
#include "core/text/translation.h"

#include <QXmlStreamReader>

namespace kernelscope {

/// Calls `visit` at each element's start in a part of a workbook. It may read on. Throws InputError if the
/// XML is damaged, or declares entities, which no spreadsheet does.
template <class Visit>
void forEachElement(const QByteArray& part, Visit visit) {
    QXmlStreamReader xml(part);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            visit(xml);
        } else if (xml.isDTD()) {
            xml.raiseError("DOCTYPE");
        }
    }
    if (xml.hasError()) {
        throw InputError(translated("the workbook is damaged (%1).", xml.errorString().toStdString()));
    }
}

/// An attribute of the current element, in whichever namespace. Empty if it has none.
inline QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

} // namespace kernelscope
