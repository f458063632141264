package store

import (
	"example.com/cardmatch/internal/engine/index"
)

// Rows is the decoded rows of consecutive blocks, in one array.
type Rows []Packed

// Block returns the rows of one block.
func (r Rows) Block(block int) *Block { return (*Block)(r[block*index.BlockSlots:]) }

// Blocks is a table's decoded blocks by their numbers, wherever each lies in memory.
type Blocks []*Block

// Row returns the row at a slot.
func (b Blocks) Row(slot index.Slot) Packed { return b[slot.Block()][slot.Offset()] }
