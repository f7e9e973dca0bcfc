// Prints the calls that go/types sees, as the `Truth` of truth.ts.
//
//	go run go_oracle.go <repository>
//
// Only the standard library and the repository's own modules are imported, so what flows through
// any other package is open. Files that this platform's build tags leave out are not listed.
package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"log"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var moduleLine = regexp.MustCompile(`(?m)^module\s+"?([^\s"]+)`)

type oracle struct {
	root      string
	positions *token.FileSet
	standard  types.ImporterFrom
	// The import path of each folder that is in a module.
	importPaths map[string]string
	// The folders that have each import path. Examples and fixtures often share one.
	folders map[string][]string
	// Packages without their tests, by folder. One that is still being checked is nil.
	imported map[string]*types.Package

	files []string
	calls map[[3]string]bool
	open  map[[2]string]bool
}

func main() {
	root, err := filepath.Abs(os.Args[1])
	exitOn(err)
	build.Default.CgoEnabled = false
	positions := token.NewFileSet()
	o := &oracle{
		root:        root,
		positions:   positions,
		standard:    importer.ForCompiler(positions, "source", nil).(types.ImporterFrom),
		importPaths: map[string]string{},
		folders:     map[string][]string{},
		imported:    map[string]*types.Package{},
		files:       []string{},
		calls:       map[[3]string]bool{},
		open:        map[[2]string]bool{},
	}
	exitOn(filepath.WalkDir(root, o.nameFolder))
	for _, folder := range slices.Sorted(maps.Keys(o.importPaths)) {
		o.recordFolder(folder)
	}
	truth := map[string]any{"files": o.files, "calls": rows(o.calls), "open": rows(o.open)}
	exitOn(json.NewEncoder(os.Stdout).Encode(truth))
}

// nameFolder gives a folder its import path, from its own go.mod or else from its parent.
func (o *oracle) nameFolder(folder string, entry fs.DirEntry, err error) error {
	if err != nil || !entry.IsDir() {
		return err
	}
	if entry.Name() == "testdata" || entry.Name() == ".git" {
		return fs.SkipDir
	}
	var importPath string
	manifest, _ := os.ReadFile(filepath.Join(folder, "go.mod"))
	if match := moduleLine.FindSubmatch(manifest); match != nil {
		importPath = string(match[1])
	} else if parent, inModule := o.importPaths[filepath.Dir(folder)]; inModule {
		importPath = path.Join(parent, entry.Name())
	} else {
		return nil
	}
	o.importPaths[folder] = importPath
	o.folders[importPath] = append(o.folders[importPath], folder)
	return nil
}

func (o *oracle) Import(importPath string) (*types.Package, error) {
	return o.ImportFrom(importPath, o.root, 0)
}

func (o *oracle) ImportFrom(importPath, from string, _ types.ImportMode) (*types.Package, error) {
	folders := o.folders[importPath]
	if len(folders) == 0 {
		if host, _, _ := strings.Cut(importPath, "/"); strings.Contains(host, ".") {
			return nil, fmt.Errorf("%s is not in the repository", importPath)
		}
		return o.standard.Import(importPath)
	}
	folder := slices.MaxFunc(folders, func(a, b string) int {
		return sharedPrefix(a, from) - sharedPrefix(b, from)
	})
	if _, started := o.imported[folder]; !started {
		o.imported[folder] = nil
		listed, _ := build.ImportDir(folder, 0)
		o.imported[folder] = o.check(importPath, o.parse(folder, listed.GoFiles), nil)
	}
	if o.imported[folder] == nil {
		return nil, fmt.Errorf("%s imports itself", importPath)
	}
	return o.imported[folder], nil
}

func (o *oracle) recordFolder(folder string) {
	listed, err := build.ImportDir(folder, 0)
	if err != nil {
		return
	}
	importPath := o.importPaths[folder]
	o.recordPackage(importPath, o.parse(folder, slices.Concat(listed.GoFiles, listed.TestGoFiles)))
	o.recordPackage(importPath+"_test", o.parse(folder, listed.XTestGoFiles))
}

func (o *oracle) recordPackage(importPath string, trees []*ast.File) {
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	o.check(importPath, trees, info)
	for _, tree := range trees {
		from := o.fileAt(tree.Pos())
		o.files = append(o.files, from)
		for node := range ast.Preorder(tree) {
			if call, isCall := node.(*ast.CallExpr); isCall {
				if name := calleeName(call.Fun); name != nil {
					o.recordCall(from, name.Name, info.Uses[name])
				}
			}
		}
	}
}

// recordCall leaves conversions, variables, fields and the methods of interfaces open.
func (o *oracle) recordCall(from, name string, target types.Object) {
	function, isFunction := target.(*types.Func)
	if !isFunction || isAbstract(function) {
		o.open[[2]string{from, name}] = true
	} else if to := o.fileAt(function.Pos()); filepath.IsLocal(to) {
		o.calls[[3]string{from, to, name}] = true
	}
}

func (o *oracle) parse(folder string, names []string) (trees []*ast.File) {
	for _, name := range names {
		if tree, err := parser.ParseFile(o.positions, filepath.Join(folder, name), nil, 0); err == nil {
			trees = append(trees, tree)
		}
	}
	return trees
}

// check goes on past errors, which every missing import causes.
func (o *oracle) check(importPath string, trees []*ast.File, info *types.Info) *types.Package {
	config := types.Config{Importer: o, Error: func(error) {}}
	checked, _ := config.Check(importPath, o.positions, trees, info)
	return checked
}

// fileAt ignores `//line` comments, which name the source of generated code.
func (o *oracle) fileAt(position token.Pos) string {
	relative, _ := filepath.Rel(o.root, o.positions.PositionFor(position, false).Filename)
	return filepath.ToSlash(relative)
}

func calleeName(callee ast.Expr) *ast.Ident {
	switch callee := callee.(type) {
	case *ast.Ident:
		return callee
	case *ast.SelectorExpr:
		return callee.Sel
	case *ast.IndexExpr:
		return calleeName(callee.X)
	case *ast.IndexListExpr:
		return calleeName(callee.X)
	}
	return nil
}

func isAbstract(function *types.Func) bool {
	receiver := function.Signature().Recv()
	return receiver != nil && types.IsInterface(receiver.Type())
}

func sharedPrefix(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

// rows is never nil, which JSON would print as null.
func rows[Row comparable](set map[Row]bool) []Row {
	return slices.AppendSeq([]Row{}, maps.Keys(set))
}

func exitOn(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
