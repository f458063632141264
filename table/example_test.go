package table_test

import (
	"errors"
	"fmt"
	"log"

	"example.com/cardmatch/table"
)

func ExampleDescribe() {
	info, err := table.Describe("../lookup/testdata/format-1.db")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(info.FormatVersion, info.MaxPairs, info.Boards, info.Positions)

	_, err = table.Describe("table.go")
	fmt.Println(errors.Is(err, table.ErrNotTable), err)
	// Output:
	// 1 2 758 89296
	// true table.go is not a cardmatch table (it has no cardmatch header)
}
