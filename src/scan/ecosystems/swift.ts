import { readCode, readText } from '../data-files.js';
import type { Ecosystem, Requirement } from './ecosystem.js';

/** Matches `.package(url: "https://github.com/vapor/vapor.git", from: "4.0.0")`, and its other ways to give a version. */
const DEPENDENCY = /\.package\s*\([^()]*?url:\s*"[^"]*\/([^"/]+?)(?:\.git)?\/?"(?:\s*,([^")]*)"(\d[^"]*)")?/g;

/** https://docs.swift.org/package-manager/PackageDescription/PackageDescription.html */
export const swift: Ecosystem = {
  name: 'swift',
  manifests: /(^|\/)Package\.swift$/,
  locks: { 'Package.resolved': /"identity" ?: "(?<name>[^"]+)"[^}]*?"version" ?: "(?<version>[^"]+)"/g },
  read(repo, path) {
    const code = readCode(repo, path, '//');
    const tools = /swift-tools-version: ?([\d.]+)/.exec(readText(repo, path))?.[1];
    const declared = [...code.matchAll(DEPENDENCY)].map(
      ([, name = '', rule = '', version]): Requirement => ({
        name,
        range: version && (rule.includes('exact') ? version : `${rule.includes('from') ? '^' : '>='}${version}`),
        use: 'runtime',
      }),
    );
    const language: Requirement = { name: 'swift', range: tools && `>=${tools}`, use: 'platform' };
    const name = /\bPackage\s*\(\s*name:\s*"([^"]+)"/.exec(code)?.[1];
    return { name, manager: 'swiftpm', requirements: [language, ...declared] };
  },
};
