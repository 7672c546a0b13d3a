<?xml version="1.0"?>
<!-- Creepers: vines that curl both ways. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>6</times><action>
        <fire><direction type="sequence">0</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>5+4*$rank</times><action>
          <fire><direction type="sequence">360/(5+4*$rank)</direction><speed>1.5</speed><bullet label="rice-green"><action>
            <changeDirection><direction type="sequence">0.8</direction><term>90</term></changeDirection>
          </action></bullet></fire>
        </action></repeat>
        <wait>6</wait>
      </action></repeat>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <wait>44-24*$rank</wait>
      <repeat><times>6</times><action>
        <fire><direction type="sequence">0</direction><speed>0</speed><bullet label="ghost"><action>
          <vanish/>
        </action></bullet></fire>
        <repeat><times>5+4*$rank</times><action>
          <fire><direction type="sequence">360/(5+4*$rank)</direction><speed>1.5</speed><bullet label="rice-gold"><action>
            <changeDirection><direction type="sequence">-0.8</direction><term>90</term></changeDirection>
          </action></bullet></fire>
        </action></repeat>
        <wait>6</wait>
      </action></repeat>
      <wait>44-24*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
