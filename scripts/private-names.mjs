// Finds the property names that only Varto's own code ever sees, so that the build can shorten them.
// A name is left alone if any use of it, anywhere, is in doubt.
import { join } from "node:path";
import ts from "typescript";

const CONFIG = join(import.meta.dirname, "../tsconfig.json");
/** Scripts and later releases read these. */
const PUBLIC_NAMES = ["api"];
const PUBLIC_TYPES = ["VartoApi", "Settings"];
const SHOWS_KEYS = /^Object\.(keys|entries|hasOwn)$/;
const STORES = /\.(saveData|saveLocalStorage|setViewState)$/;

const isOurs = (node) => !node.getSourceFile().isDeclarationFile;
/** No word of a table or of the log is written so. */
const isCamelCase = (name) => /^[a-z]+[A-Z]/.test(name);
const isField = (node) =>
  ts.isTypeElement(node) ||
  ts.isParameterPropertyDeclaration(node, node.parent) ||
  (ts.isClassElement(node) && ts.isClassLike(node.parent));
const propertiesOf = (type) =>
  type?.isUnion() ? type.types.flatMap(propertiesOf) : (type?.getProperties() ?? []);

function walk(node, visit) {
  ts.forEachChild(node, (child) => {
    visit(child);
    walk(child, visit);
  });
}

/** Every property that can be reached from these types. */
function namesWithin(checker, types) {
  const [reached, names] = [new Set(types), []];
  for (const type of reached) {
    const properties = propertiesOf(type).filter(({ declarations }) => declarations?.some(isOurs));
    const calls = type.getCallSignatures();
    names.push(...properties.map(({ name }) => name));
    for (const next of [
      ...[...properties, ...calls.flatMap(({ parameters }) => parameters)].map(checker.getTypeOfSymbol),
      ...calls.map((call) => call.getReturnType()),
      ...checker.getIndexInfosOfType(type).map((index) => index.type),
      ...(type.types ?? type.typeArguments ?? []),
    ])
      reached.add(next);
  }
  return names;
}

export function privateNames() {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(CONFIG, {}, ts.sys);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const typeOf = checker.getTypeAtLocation;
  const [fields, seen, publicTypes] = [new Set(), new Set(PUBLIC_NAMES), []];

  /** A key that no type declares may be a word of some table, or of the log. */
  const isDeclared = (name, literal) =>
    propertiesOf(checker.getContextualType(literal)).some(
      (one) => one.name === name && one.declarations?.every(isField),
    );

  function noteOurs(node) {
    const name = node.name?.text;
    if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent)) seen.add(node.text);
    else if (isField(node)) fields.add(name);
    else if (ts.isObjectLiteralExpression(node.parent)) {
      if (!isCamelCase(name) && !isDeclared(name, node.parent)) seen.add(name);
    } else if (ts.isPropertyAccessExpression(node)) {
      const declarations = checker.getSymbolAtLocation(node.name)?.declarations;
      if (!declarations?.some((one) => isField(one) || (isCamelCase(name) && isOurs(one)))) seen.add(name);
    } else if (ts.isCallExpression(node)) {
      const callee = node.expression.getText();
      if (SHOWS_KEYS.test(callee))
        for (const key of propertiesOf(typeOf(node.arguments[0]))) seen.add(key.name);
      if (STORES.test(callee)) publicTypes.push(...node.arguments.map(typeOf));
    } else if (ts.isAsExpression(node)) {
      // What is cast from `unknown` was made elsewhere.
      if (typeOf(node.expression).flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown))
        publicTypes.push(typeOf(node));
    } else if (PUBLIC_TYPES.includes(name)) publicTypes.push(typeOf(node));
  }

  /** Whatever Obsidian, its editor or the browser declares. */
  function noteTheirs(node) {
    if (isField(node) || ts.isFunctionDeclaration(node)) seen.add(node.name?.text);
  }

  for (const file of program.getSourceFiles()) walk(file, isOurs(file) ? noteOurs : noteTheirs);
  for (const name of namesWithin(checker, publicTypes)) seen.add(name);
  return [...fields].filter((name) => /^\w+$/.test(name ?? "") && !seen.has(name));
}
