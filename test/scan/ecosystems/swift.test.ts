import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

test('reads the packages that a manifest names, at their resolved versions', async () => {
  const { stack, packages } = await stackOf({
    'Package.swift': `// swift-tools-version:5.9
let package = Package(name: "Notes", dependencies: [
  .package(url: "https://github.com/vapor/vapor.git", from: "4.0.0"),
  // .package(url: "https://github.com/a/old", from: "1.0.0"),
  .package(url: "https://github.com/a/Yams", exact: "5.1.0"),
])`,
    'Package.resolved': { pins: [{ identity: 'vapor', state: { version: '4.9.1' } }] },
  });
  expect(stack).toEqual({ swift: '>=5.9', vapor: '4.9.1', Yams: '5.1.0' });
  expect(packages).toEqual({ '.': 'swiftpm' });
});
