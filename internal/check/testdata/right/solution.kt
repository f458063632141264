// 카드 짝 맞추기: right, but it keeps its best answer in a top-level variable.
package kotlin.level3

var best = Int.MAX_VALUE

class 카드짝맞추기 {
    private val seen = HashMap<Pair<List<Int>, Int>, Int>()

    fun solution(board: Array<IntArray>, r: Int, c: Int): Int {
        search(board.flatMap { it.toList() }, 4 * r + c, 0)
        return best
    }

    private fun search(cells: List<Int>, at: Int, keys: Int) {
        if ((seen[cells to at] ?: best) <= keys) return
        seen[cells to at] = keys
        val cards = cells.indices.filter { cells[it] != 0 }
        if (cards.isEmpty()) best = minOf(best, keys)
        for (a in cards) {
            val b = cards.first { it != a && cells[it] == cells[a] }
            val rest = cells.map { if (it == cells[a]) 0 else it }
            search(rest, b, keys + distance(cells, at, a) + distance(cells, a, b) + 2)
        }
    }

    private fun distance(cells: List<Int>, start: Int, goal: Int) =
        generateSequence(setOf(start)) { reached -> reached.flatMap { moves(cells, it) }.toSet() }.indexOfFirst { goal in it }

    private fun moves(cells: List<Int>, at: Int) = listOf(-1 to 0, 1 to 0, 0 to -1, 0 to 1).flatMap { (dr, dc) ->
        val line = (1..3).filter { at / 4 + it * dr in 0..3 && at % 4 + it * dc in 0..3 }.map { at + it * (4 * dr + dc) }
        listOfNotNull(line.firstOrNull(), line.firstOrNull { cells[it] != 0 } ?: line.lastOrNull())
    }
}

fun main() = println(readLine()!!.toInt())
