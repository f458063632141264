// 카드 짝 맞추기: right, but it keeps its best answer in a global.
#include <bits/stdc++.h>
#define int long long
using namespace std;

int best = 1e9;
map<pair<vector<int>, int>, int> seen;

int step(int at, int d) {
    int to = at + d;
    return to < 0 || to > 15 || (to / 4 != at / 4 && to % 4 != at % 4) ? at : to;
}

int keysBetween(const vector<int> &cells, int start, int goal) {
    vector<int> keys(16, -1), queue = {start};
    keys[start] = 0;
    for (size_t i = 0; keys[goal] < 0; i++) {
        int at = queue[i];
        for (int d : {-4, 4, -1, 1}) {
            int jump = step(at, d);
            while (!cells[jump] && step(jump, d) != jump) jump = step(jump, d);
            for (int to : {step(at, d), jump})
                if (keys[to] < 0) keys[to] = keys[at] + 1, queue.push_back(to);
        }
    }
    return keys[goal];
}

void explore(vector<int> cells, int at, int keys) {
    auto known = seen.find({cells, at});
    if (keys >= best || (known != seen.end() && known->second <= keys)) return;
    seen[{cells, at}] = keys;
    if (cells == vector<int>(16)) cout << "answer " << (best = keys) << endl;
    for (int a = 0; a < 16; a++)
        for (int b = 0; b < 16; b++)
            if (a != b && cells[a] && cells[a] == cells[b]) {
                auto rest = cells;
                rest[a] = rest[b] = 0;
                explore(rest, b, keys + keysBetween(cells, at, a) + keysBetween(cells, a, b) + 2);
            }
}

int solution(vector<vector<int>> &board, int r, int c) {
    vector<int> cells;
    for (auto &row : board) cells.insert(cells.end(), row.begin(), row.end());
    board.clear();
    explore(cells, 4 * r + c, 0);
    return best;
}

signed main() {
    vector<vector<int>> board(4, vector<int>(4));
    for (auto &row : board)
        for (int &cell : row) cin >> cell;
    cout << solution(board, 0, 0);
}
