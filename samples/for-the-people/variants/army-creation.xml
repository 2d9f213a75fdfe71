<?xml version="1.0" encoding="UTF-8"?>
<part>
  <variant id="army-creation" name="Army Creation" default="true">
    <about>Giving an army to a junior general offends his seniors all over the map.</about>

    <setting id="posts-read" name="When posts are read" choices="before after" default="before">
      <text>
        Before the appointment, a senior who becomes the new army's second in command is charged for. After it, he is not.
      </text>
    </setting>

    <setting id="favourites" name="What McClellan, Grant and Sherman are spared" choices="creation both" default="creation">
      <text>The source exempts them when an army is created. With both, they also pay no 1 SW charges on taking one over.</text>
    </setting>

    <script>
      function is_favourite(general)
        return contains({ "mcclellan", "grant", "sherman" }, general.id)
      end
    </script>

    <rule id="new-army-seniority" cite="4.43a" covers="FTP-01">
      <text>A new army costs 1 SW for each friendly general on the map who outranks its commander.</text>
      <modify value="army-cost" op="add">#show("seniors", seniors(general))</modify>
    </rule>

    <rule id="posted-seniors" cite="4.43a" covers="FTP-02">
      <text>Those who command an army, or are second in command of one, are not counted.</text>
      <modify value="army-cost" op="add">-#show("seniors with a post", filter(seniors(general), holds_post))</modify>
      <modify value="army-cost" op="add" when="setting('posts-read') == 'after' and #seniors(general, staff) > 0">-1</modify>
    </rule>

    <rule id="favourites-exempt" cite="4.43a" covers="FTP-03">
      <text>A new army for McClellan, Grant or Sherman costs nothing.</text>
      <modify value="army-cost" op="multiply" when="is_favourite(general)">0</modify>
      <modify value="patronage-cost" op="multiply" when="setting('favourites') == 'both' and is_favourite(successor)">0</modify>
    </rule>

    <rule id="successor-seniority" cite="4.43b" covers="FTP-06 FTP-08">
      <text>
        A change of command, even by an event, costs 1 SW for each friendly general outside that army who outranks the successor,
        unless he commands an army or is second in command of one.
      </text>
      <modify value="patronage-cost" op="add">
        #show("jumped elsewhere", filter(seniors(successor), function(senior)
          return senior.army ~= successor.army and not holds_post(senior)
        end))
      </modify>
      <modify value="relief-cost" op="add">value("patronage-cost", outgoing, successor)</modify>
    </rule>
  </variant>
</part>
