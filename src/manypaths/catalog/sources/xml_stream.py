"""Stepping through XML that someone else wrote."""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from manypaths.catalog.sources.json_stream import MalformedError

MAX_DEPTH = 30


def elements(content: str) -> Iterator[tuple[tuple[str, ...], Element]]:
    """Each element once it is whole, with the tags that lead to it."""
    # The text is decoded already, and a file saved again often declares its old encoding.
    content = re.sub(r"\A(\s*)<\?xml[^>]*\?>", r"\1", content)
    path: tuple[str, ...] = ()
    try:
        for event, element in iterparse(io.StringIO(content), ("start", "end")):
            if event == "end":
                yield path, element
                path = path[:-1]
            elif len(path := (*path, element.tag.rpartition("}")[2])) > MAX_DEPTH:
                raise ValueError(f"the XML is nested more than {MAX_DEPTH} deep")
    except ParseError as error:
        cause = str(error).partition(": line")[0]
        raise MalformedError(error.position[0], f"the XML is malformed: {cause}") from None
    except DefusedXmlException:
        raise ValueError("the XML declares entities, which are not allowed") from None
