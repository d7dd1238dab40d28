<?xml version="1.0"?>
<ruleset name="Jordle">
	<description>Syntax, likely slips and WordPress's layout, as far as PHP_CodeSniffer's own rules reach.</description>
	<file>../../wordpress</file>
	<file>.</file>
	<arg name="extensions" value="php" />
	<rule ref="Generic.PHP.Syntax" />
	<rule ref="Generic.PHP.DeprecatedFunctions" />
	<rule ref="Generic.PHP.DisallowShortOpenTag" />
	<rule ref="Generic.PHP.NoSilencedErrors" />
	<rule ref="Generic.CodeAnalysis.AssignmentInCondition" />
	<rule ref="Generic.CodeAnalysis.EmptyStatement" />
	<rule ref="Generic.CodeAnalysis.UnusedFunctionParameter" />
	<rule ref="Generic.Arrays.DisallowShortArraySyntax" />
	<rule ref="Generic.ControlStructures.InlineControlStructure" />
	<rule ref="Generic.Files.ByteOrderMark" />
	<rule ref="Generic.Formatting.MultipleStatementAlignment" />
	<rule ref="Generic.Functions.OpeningFunctionBraceKernighanRitchie" />
	<rule ref="Generic.WhiteSpace.DisallowSpaceIndent" />
	<rule ref="Squiz.Operators.ValidLogicalOperators" />
	<rule ref="Squiz.PHP.Eval" />
	<rule ref="Squiz.PHP.NonExecutableCode" />
	<rule ref="Squiz.WhiteSpace.SuperfluousWhitespace" />
</ruleset>
