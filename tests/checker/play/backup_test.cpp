#include "checker/play/backup.hpp"
#include "checker/trust/keys.hpp"
#include "module-format/archive/disk.hpp"
#include "module-format/archive/zip.hpp"
#include "module-format/system/system.hpp"
#include "tests/support/support.hpp"

#include <catch2/catch.hpp>

using namespace provost;
using namespace provost::testing;

TEST_CASE("a restored backup loses nothing on either side")
{
    const Scratch scratch;
    const std::filesystem::path folder = scratch.path();
    const auto tablet = folder / "tablet";
    const auto desktop = folder / "desktop";
    const auto key = SigningKey::generate();
    key.save(tablet / "key");
    save_folder({{"games/new-1.plog", "a\n"},
                 {"games/later-1.plog", "a\nb\n"},
                 {"games/later-1.json", "theirs"},
                 {"games/earlier-1.plog", "a\n"},
                 {"games/apart-1.plog", "a\nb\n"},
                 {"secrets/1", "hand"}},
                tablet);
    save_folder({{"games/later-1.plog", "a\n"}, {"games/earlier-1.plog", "a\nb\n"}, {"games/apart-1.plog", "a\nc\n"}}, desktop);
    const auto backup = make_backup(tablet);

    SECTION("the longer copy stands, and two that differ both do")
    {
        CHECK(restore_backup(backup, "backup.zip", desktop) == "Restored 3 games and your key.");
        CHECK(read_folder(desktop / "games") == FileTree{{"new-1.plog", "a\n"},
                                                         {"later-1.plog", "a\nb\n"},
                                                         {"later-1.json", "theirs"},
                                                         {"earlier-1.plog", "a\nb\n"},
                                                         {"apart-1.plog", "a\nc\n"},
                                                         {"apart-1-2.plog", "a\nb\n"}});
        CHECK(SigningKey::load(desktop / "key").public_key() == key.public_key());
        CHECK(is_private_file(desktop / "secrets/1"));
        CHECK(restore_backup(backup, "backup.zip", desktop) == "This backup holds nothing that you lack.");
    }
    SECTION("a key that no game has is put aside")
    {
        const auto unused = SigningKey::generate();
        unused.save(desktop / "key");
        restore_backup(backup, "backup.zip", desktop);
        CHECK(SigningKey::load(desktop / "key").public_key() == key.public_key());
        CHECK(SigningKey::load(desktop / ("key-" + unused.public_key())).public_key() == unused.public_key());
    }
    SECTION("one that has sealed a game stays")
    {
        const auto used = SigningKey::generate();
        used.save(desktop / "key");
        save_file(desktop / "games/own-1.plog", "@key blue " + in_groups(used.public_key()) + "\n");
        const auto before = read_folder(desktop);
        CHECK_THROWS_WITH(restore_backup(backup, "backup.zip", desktop), Catch::Contains("another key"));
        CHECK(read_folder(desktop) == before);
    }
    SECTION("it brings nothing but games, their rules, secrets and the key")
    {
        restore_backup(zip({{"provost-backup.txt", ""}, {"modules/x.pmod", "x"}, {"games/run.sh", "x"}}), "odd.zip",
                       folder / "fresh");
        CHECK(!exists(folder / "fresh/modules"));
        CHECK(!exists(folder / "fresh/games"));
        CHECK_THROWS_WITH(restore_backup("text", "note.txt", desktop), "note.txt: This is no backup of Provost's.");
    }
}
