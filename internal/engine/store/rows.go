package store

import "example.com/cardmatch/internal/engine/index"

// Rows is the decoded rows of consecutive blocks, in one array.
type Rows []Packed

// Block returns the rows of one block.
func (r Rows) Block(block int) *Block { return (*Block)(r[block*index.BlockSlots:]) }
