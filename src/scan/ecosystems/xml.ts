import { XMLParser } from 'fast-xml-parser';
import { documentReader } from '../data-files.js';

// Values stay text, so that version 1.10 is not read as 1.1. An attribute and a child of the same name read alike.
const OPTIONS = {
  parseTagValue: false,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  processEntities: false,
};

export const readXml = documentReader('XML', (text) => new XMLParser(OPTIONS).parse(text, true));
