<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="FTP-O6a: alone with 1 SP he is cavalry, and rides five spaces" rule="sheridan-alone" scenario="drill"
           phase="union-round" covers="FTP-16">
    <setup>deploy("sheridan", "st-louis", 1)</setup>
    <moves>
      union: activate ops1a sheridan
      union: move sheridan 1 cairo louisville cincinnati grafton harpers-ferry => as=cavalry
    </moves>
    <assert>piece("sheridan").role == "cavalry"</assert>
  </example>

  <example name="FTP-O6b: alone with 2 SP he is a corps commander" rule="sheridan-alone" scenario="drill" phase="union-round"
           covers="FTP-17">
    <setup>deploy("sheridan", "st-louis", 2)</setup>
    <moves>
      union: activate ops1a sheridan
      union: move sheridan 2 cairo => as=corps
      union: end-phase
    </moves>
    <assert>piece("sheridan").role == "corps"</assert>
  </example>

  <example name="FTP-O6c: within an army of 10 SP he is cavalry" rule="sheridan-in-army" scenario="drill" phase="union-round"
           covers="FTP-15">
    <setup>deploy_army("cairo", 10, "grant", "sheridan")</setup>
    <moves>
      union: activate ops1a grant
      union: move grant 10 louisville
    </moves>
    <assert>piece("sheridan").role == "cavalry"</assert>
    <assert>is_at("sheridan", "louisville")</assert>
  </example>

  <example name="A corps commander who joins an army is cavalry again" rule="sheridan-in-army" scenario="drill"
           phase="union-round" covers="FTP-15">
    <setup>
      deploy("sheridan", "st-louis", 3)
      deploy_army("cairo", 7, "grant")
    </setup>
    <moves>
      union: activate ops1a sheridan
      union: move sheridan 3 cairo => as=corps
      union: join sheridan cumberland
    </moves>
    <assert>piece("sheridan").role == "cavalry"</assert>
  </example>

  <example name="With 2 SP he goes only three spaces" rule="sheridan-alone" scenario="drill" phase="union-round"
           breaks="allowance" covers="FTP-17">
    <setup>deploy("sheridan", "st-louis", 2)</setup>
    <moves>
      union: activate ops1a sheridan
      union: move sheridan 2 cairo louisville cincinnati grafton
    </moves>
  </example>

  <example name="Dropping to 1 SP on the way does not restore his speed" rule="sheridan-alone" scenario="drill"
           phase="union-round" breaks="allowance" covers="FTP-17">
    <setup>deploy("sheridan", "st-louis", 2)</setup>
    <moves>
      union: activate ops1a sheridan
      union: move sheridan 2 cairo
      union: move sheridan 1 louisville cincinnati grafton
    </moves>
  </example>

  <example name="Nor can he ride three spaces and march on with a second SP" rule="sheridan-alone" scenario="drill"
           phase="union-round" breaks="allowance" covers="FTP-17">
    <setup>
      deploy("sheridan", "st-louis", 1)
      space("cincinnati").garrison = 1
    </setup>
    <moves>
      union: activate ops1a sheridan
      union: move sheridan 1 cairo louisville cincinnati
      union: move sheridan 2 grafton
    </moves>
  </example>

  <example name="His next move with 1 SP is a cavalry move" rule="sheridan-alone" scenario="drill" phase="union-round"
           covers="FTP-16">
    <setup>deploy("sheridan", "st-louis", 2)</setup>
    <moves>
      union: activate ops1a sheridan
      union: move sheridan 2 cairo
      union: end-phase
      confederacy: pass ops1b
      confederacy: end-phase
      union: activate ops1c sheridan
      union: move sheridan 1 louisville => as=cavalry
    </moves>
    <assert>piece("sheridan").role == "cavalry"</assert>
  </example>

  <example name="As a corps commander he intercepts without the cavalry bonus" rule="sheridan-alone" scenario="drill"
           phase="union-round" covers="FTP-17">
    <setup>
      deploy("sheridan", "st-louis", 2)
      deploy("jackson", "corinth", 3)
    </setup>
    <moves>
      union: activate ops1a sheridan
      union: move sheridan 2 cairo
      union: end-phase
      confederacy: activate ops1b jackson
      confederacy: move jackson 3 donelson
      union: intercept sheridan [3] => success=false
    </moves>
  </example>

  <example name="Without the variant he leads only 1 SP" rule="troops" scenario="drill" phase="union-round" without="sheridan"
           breaks="troops">
    <setup>deploy("sheridan", "st-louis", 2)</setup>
    <moves>
      union: activate ops1a sheridan
      union: move sheridan 2 cairo
    </moves>
  </example>
</part>
