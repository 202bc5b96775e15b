import { expect, test } from 'vitest';
import { stackOf } from './stack-of.js';

test('takes central versions and SDKs, and leaves out a pin that no project references', async () => {
  const { stack, packages } = await stackOf({
    'Shop.sln': '',
    'global.json': { 'msbuild-sdks': { 'MSTest.Sdk': '4.0.2' } },
    'Directory.Build.props':
      '<Project><PropertyGroup><TargetFramework>net9.0</TargetFramework></PropertyGroup></Project>',
    'Directory.Packages.props': `<Project><PropertyGroup><Data>9.10</Data></PropertyGroup><ItemGroup>
      <PackageVersion Include="Npgsql" Version="$(Data)" /><PackageVersion Include="Dapper" Version="2.1" /></ItemGroup></Project>`,
    'src/Web/Web.csproj':
      '\ufeff<Project Sdk="Microsoft.NET.Sdk.Web">\r\n<ItemGroup><PackageReference Include="Npgsql" /></ItemGroup></Project>',
    'src/Web/App.razor': '',
    'tests/Unit/Unit.csproj': '<Project Sdk="MSTest.Sdk" />',
  });
  expect(stack).toEqual({ '.NET': '9.0', 'ASP.NET Core': '9.0', Blazor: '9.0', Npgsql: '9.10', 'MSTest.Sdk': '4.0.2' });
  expect(Object.keys(packages)).toEqual(['.', 'src/Web', 'tests/Unit']);
});
