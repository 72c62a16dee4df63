// A page has no debugger to call on, so a source is made to report its own steps. Each of its
// lines first calls `stop` in sandbox/javascript/tracer.js, with a way to look at its variables.
import { Rewriting } from "./rewriting.js";

/** @import { SyntaxNode } from "@lezer/common" */

const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunction|MethodDeclaration)$/;
const SCOPE = /^(Script|Block|ForStatement|CatchClause|SwitchBody)$/;
const LIST = /^(Script|Block|SwitchBody)$/;
// These do nothing where they stand, or stop in their own way. To the parser, the semicolon that
// ends a statement is one too.
const SILENT =
    /^(;|Block|(Function|Class|Import|Export)Declaration|(While|Do|Try|Labeled)Statement)$/;

/** @param {SyntaxNode | null} node @param {(node: SyntaxNode) => boolean} wanted */
function enclosing(node, wanted) {
    while (node?.parent && !wanted(node)) node = node.parent;
    return node;
}

/** @param {SyntaxNode} node */
const isFunction = (node) => FUNCTION.test(node.name) || !!node.getChild("ParamList");
/** @param {SyntaxNode} node */
const isScope = (node) => SCOPE.test(node.name) || isFunction(node);
/** @param {SyntaxNode | null} node */
const keyOf = (node) => `${node?.name} ${node?.from}`;

/** The names that each scope declares. Undeclared ones are the file's. @param {Rewriting} rewriting */
function findDeclarations({ tree, source }) {
    /** @type {Map<string, string[]>} */
    const declared = new Map();
    tree.iterate({
        enter({ name, from, to, node }) {
            const isAssigned = node.parent?.name === "AssignmentExpression" && !node.prevSibling;
            const isPattern = name === "PropertyName" && node.parent?.name === "PatternProperty";
            if (
                name !== "VariableDefinition" &&
                !isPattern &&
                !(name === "VariableName" && isAssigned)
            )
                return;
            const isVar = enclosing(node, ({ type }) => type.is("Statement"))?.getChild("var");
            const scope = isAssigned ? tree.topNode : enclosing(node, isVar ? isFunction : isScope);
            declared.set(keyOf(scope), [
                ...(declared.get(keyOf(scope)) ?? []),
                source.slice(from, to),
            ]);
        },
    });
    return declared;
}

class Stops {
    /** @type {Record<string, string>[]} For each stop, each name's scope: "global", or where it starts. */
    scopes = [];
    #declared;

    /** @param {string} source */
    constructor(source) {
        this.rewriting = new Rewriting(source);
        this.#declared = findDeclarations(this.rewriting);
        this.rewriting.wrap({ from: 0, to: 0 }, "const topple_call = { id: 0 };");
        this.rewriting.tree.iterate({ enter: ({ node }) => this.#visit(node) });
    }

    /** The arguments of a stop. @param {SyntaxNode} node Within whose scope. @param {number} line */
    #place(node, line) {
        /** @type {Record<string, string>} */
        const names = Object.create(null);
        for (let scope = /** @type {SyntaxNode | null} */ (node); scope; scope = scope.parent) {
            for (const name of this.#declared.get(keyOf(scope)) ?? [])
                names[name] ??= scope.parent ? `${scope.from}` : "global";
            if (scope.name === "MethodDeclaration") names.this = `${scope.from}`;
        }
        return `${line}, topple_call, ${this.scopes.push(names) - 1}, (topple_name) => eval(topple_name)`;
    }

    /** @param {SyntaxNode} node @param {SyntaxNode} scope */
    #stop(node, scope = node) {
        return `topple.stop(${this.#place(scope, this.rewriting.lineAt(node.from))})`;
    }

    /** @param {SyntaxNode} node */
    #visit(node) {
        const { rewriting } = this;
        if (node.type.is("Statement") && node.parent) this.#stopBefore(node, node.parent);
        if (isFunction(node) && node.lastChild) this.#enter(node, node.lastChild);
        if (node.name === "ForStatement") this.#stopInFor(node);
        const test =
            /^(While|Do)Statement$/.test(node.name) && node.getChild("ParenthesizedExpression");
        if (test) rewriting.wrap(test, `(${this.#stop(test)},`, ")");
        if (node.name !== "ReturnStatement") return;
        const value = node.getChild("Expression");
        const end = value ?? { from: node.from + "return".length, to: node.from + "return".length };
        rewriting.wrap(
            end,
            ` topple.stop(${this.#place(node, 0)}, ${value ? "(" : ""}`,
            value ? "))" : ")",
        );
    }

    /** One stop serves all the statements of a line. @param {SyntaxNode} node @param {SyntaxNode} parent */
    #stopBefore(node, parent) {
        const { rewriting } = this;
        const isListed = LIST.test(parent.name);
        if (SILENT.test(node.name) || !(isListed || /Statement$/.test(parent.name))) return;
        const before = node.prevSibling?.type.is("Statement") ? node.prevSibling : undefined;
        const head = enclosing(parent, (outer) => outer.name !== "Block");
        const leader =
            before ?? (head?.type.is("Statement") && !isFunction(head) ? head : undefined);
        const sharesLine = leader && rewriting.lineAt(leader.from) === rewriting.lineAt(node.from);
        if (sharesLine || parent.name === "LabeledStatement") return;
        if (isListed) rewriting.wrap(node, `;${this.#stop(node, parent)};`);
        else rewriting.wrap(node, `{${this.#stop(node, parent)};`, "}");
    }

    /** @param {SyntaxNode} loop */
    #stopInFor(loop) {
        const counting = loop.getChild("ForSpec");
        const items = loop.getChild("ForOfSpec")?.getChildren("Expression").at(-1);
        if (counting?.lastChild) {
            const update = counting.lastChild.prevSibling;
            const at = counting.lastChild.from;
            if (update?.type.is("Expression")) this.rewriting.wrap(update, `${this.#stop(loop)},`);
            else this.rewriting.wrap({ from: at, to: at }, this.#stop(loop));
        } else if (items && loop.parent && !loop.getChild("await")) {
            const place = this.#place(loop.parent, this.rewriting.lineAt(loop.from));
            this.rewriting.wrap(items, `topple.each(${place}, `, ")");
        }
    }

    /**
     * An arrow with no block counts as part of its line, unless it is given a name.
     * @param {SyntaxNode} node @param {SyntaxNode} body
     */
    #enter(node, body) {
        const start = `const topple_call = { id: ${node.from + 1} };`;
        const leave = `topple.stop(${this.#place(body, 0)}`;
        if (body.name === "Block")
            this.rewriting.wrap({ from: body.from + 1, to: body.to - 1 }, start, `;${leave});`);
        else if (node.parent?.name === "VariableDeclaration")
            this.rewriting.wrap(body, `{${start}${this.#stop(body)};return ${leave}, (`, "))}");
    }
}

/** @param {string} source */
export function addStops(source) {
    const { rewriting, scopes } = new Stops(source);
    return { source: String(rewriting), scopes };
}
