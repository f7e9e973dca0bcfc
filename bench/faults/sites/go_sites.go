// Prints the `Site`s of site.ts in the files that standard input lists as JSON.
//
//	go run go_sites.go <repository>
package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"os"
	"path/filepath"
)

type object = map[string]any

var files = token.NewFileSet()

func main() {
	var paths []string
	check(json.NewDecoder(os.Stdin).Decode(&paths))
	sites := []object{}
	for _, path := range paths {
		file, err := parser.ParseFile(files, filepath.Join(os.Args[1], path), nil, parser.ParseComments)
		check(err)
		add := func(kind, name string, edits ...object) {
			sites = append(sites, object{"kind": kind, "path": path, "name": name, "edits": edits})
		}
		for _, declaration := range file.Decls {
			switch declaration := declaration.(type) {
			case *ast.FuncDecl:
				addFunction(declaration, add)
			case *ast.GenDecl:
				addValues(declaration, add)
			}
		}
	}
	check(json.NewEncoder(os.Stdout).Encode(sites))
}

func addFunction(function *ast.FuncDecl, add func(string, string, ...object)) {
	name := function.Name.Name
	if function.Recv != nil {
		name = "(" + types.ExprString(function.Recv.List[0].Type) + ")." + name
	}
	if function.Body != nil {
		inside := function.Body.Lbrace + 1
		add("throw", name, replace(inside, inside, ` panic("injected fault");`))
	}
	if function.Recv == nil && function.Name.IsExported() {
		start := function.Pos()
		if function.Doc != nil {
			start = function.Doc.Pos()
		}
		add("deletion", name, replace(start, function.End(), ""))
	}
}

// Variables count too, since a table or a pattern cannot be a constant in Go.
func addValues(declaration *ast.GenDecl, add func(string, string, ...object)) {
	for _, spec := range declaration.Specs {
		if spec, isValue := spec.(*ast.ValueSpec); isValue {
			for index, value := range spec.Values {
				if edits := literals(value); len(edits) > 0 {
					add("constant", spec.Names[index].Name, edits...)
				}
			}
		}
	}
}

func literals(value ast.Expr) (edits []object) {
	ast.Inspect(value, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncLit, *ast.StructType:
			return false
		case *ast.BasicLit:
			edits = append(edits, span(node.Pos(), node.End()))
		case *ast.Ident:
			switch node.Name {
			case "true", "false":
				edits = append(edits, span(node.Pos(), node.End()))
			case "iota":
				edits = append(edits, replace(node.Pos(), node.End(), "(iota + 1)"))
			}
		}
		return true
	})
	return edits
}

func span(start, end token.Pos) object {
	return object{"start": files.Position(start).Offset, "end": files.Position(end).Offset}
}

func replace(start, end token.Pos, text string) object {
	edit := span(start, end)
	edit["text"] = text
	return edit
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
