"""What every build must do."""

import json
import urllib.request

from harness import Case


class Everywhere(Case):
    def test_the_main_job(self):
        self.assertEqual(self.qipan("queens count 16"), "14772512\n")

    def test_each_puzzle(self):
        self.assertEqual(self.qipan("queens list 8 --limit 1"), "1 5 8 6 3 7 2 4\n")
        self.assertEqual(self.qipan("knight distance a1 b2"), "4\n")
        self.assertEqual(self.qipan("knight tour --count --closed --board 6"), "9862\n")
        self.assertEqual(self.qipan("tictactoe judge X.X/OO./..."), "Next win\n")
        self.assertEqual(json.loads(self.qipan("tictactoe solve --board 4 -k 3 --json"))["value"], "x")
        puzzle = self.qipan("regions generate 6 --png", "第 1 题.png")
        self.assertEqual(self.qipan("regions read", "第 1 题.png"), puzzle)

    def test_a_judges_answer(self):
        answer = self.qipan("judge run poj2243", given="e2 e4\n")
        self.assertEqual(answer, "To get from e2 to e4 takes 2 knight moves.\n")

    def test_chinese(self):
        self.assertIn("X 在 a3、b3、c3 连成一线。", self.qipan("tictactoe judge XXX/OO./... --json --lang zh"))

    def test_a_count_that_is_killed_resumes(self):
        file = self.folder / "计数 19.ckpt"
        # The slowest back end leaves the most time to kill it in.
        count = self.start_count(19, file.name, QIPAN_BACKEND="portable")
        count.kill()
        count.wait()
        self.assertIn("missing", self.qipan("queens merge", file.name, status=1))
        before = file.read_bytes()
        self.assertTrue(self.qipan("queens count 19 --checkpoint", file.name).endswith("4968057848\n"))
        self.assertTrue(file.read_bytes().startswith(before))

    def test_a_checkpoint_has_one_writer_and_any_readers(self):
        count = self.start_count(22, "22.ckpt")
        self.assertIn("running", self.qipan("queens status 22.ckpt"))
        self.assertIn("another process", self.qipan("queens merge 22.ckpt", status=2))
        self.assertIn("another process", self.qipan("queens count 22 --checkpoint 22.ckpt", status=2))
        count.kill()
        self.wait_for(lambda: "running" not in self.qipan("queens status 22.ckpt"))

    def test_the_page_is_served(self):
        address = self.start("serve", "--port", "0").stdout.readline().strip()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(address) as page:
            self.assertIn(b"main.js", page.read())
        with direct.open(address + "api/queens/count", b'{"n": 8}') as answer:
            self.assertEqual(json.load(answer), {"count": "92"})
